import {
  type BotResult,
  type Estimate,
  FEWEST_TELLING_DEALS,
  sentence,
  type SimulationReport,
} from '@baize/rules';
import { inColumns } from '../operator/columns.js';

/** With more bots than this, the pairs are too many to read, and the places say the same. */
const MOST_BOTS_IN_PAIRS = 5;

const grouped = (count: number) => count.toLocaleString('en');

/** With enough decimals to tell the narrowest interval's ends apart. */
function formatter(estimates: Estimate[]): (chips: number) => string {
  const isNarrow = estimates.some(({ interval: [low, high] }) => low < high && high - low < 0.1);
  const digits = isNarrow ? 3 : 2;
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'exceptZero',
  });
  return (chips) => format.format(chips);
}

const byPlace = (bots: BotResult[]) =>
  bots.toSorted((a, b) => Number(a.place === null) - Number(b.place === null) || b.mean - a.mean);

function playedLine({ hands, deals, seats, bots }: SimulationReport): string {
  const counts = { hands, deals, seats };
  if (bots.length === 1) return sentence('{hands, plural, one {# hand} other {# hands}}.', counts);
  return sentence(
    bots.length > seats
      ? '{hands, plural, one {# hand} other {# hands}} at tables of {seats}: {deals, plural, one {# deal} other {# deals}}, each played by every bot from every seat.'
      : '{hands, plural, one {# hand} other {# hands}}: {deals, plural, one {# deal} other {# deals}}, each in {seats} rotations of the seats.',
    counts,
  );
}

function failureLines({ name, failures, decisions, forfeited, place }: BotResult): string[] {
  if (forfeited) return [`${name} forfeited, and has no place.`];
  const failed = `${name} failed ${grouped(failures)} of ${grouped(decisions)} decisions`;
  return failures === 0 ? [] : [place === null ? `${failed}, and has no place.` : `${failed}.`];
}

function placesText({ places }: BotResult): string {
  if (!places) return '';
  return places[0] === places[1] ? `${places[0]}` : `${places[0]} to ${places[1]}`;
}

/** A simulation's result for a person to read. */
export function reportLines(setting: string, seed: string, report: SimulationReport): string[] {
  const { deals, seats, bots } = report;
  const ranked = byPlace(bots);
  const isLeague = bots.length > Math.min(seats, MOST_BOTS_IN_PAIRS);
  const place = (name: string) => ranked.findIndex((bot) => bot.name === name && bot.place !== null);
  const differences = isLeague
    ? []
    : report.differences.filter(({ ahead, behind }) => place(ahead) >= 0 && place(behind) >= 0);
  const signed = formatter([...bots, ...differences]);
  const range = ({ interval: [low, high] }: Estimate) => `${signed(low)} to ${signed(high)}`;
  const width = Math.max('Chips a hand'.length, ...bots.map(({ mean }) => signed(mean).length));
  const row = (first: string, middle: string[], last: string) =>
    isLeague ? [first.padStart('Place'.length), ...middle, last] : middle;

  const pairs = differences
    .toSorted((a, b) => place(a.ahead) - place(b.ahead) || place(a.behind) - place(b.behind))
    .map((difference) => {
      const { ahead, behind, mean, interval, significant } = difference;
      if (interval[0] === 0 && interval[1] === 0) return `${ahead} and ${behind} won the same on every deal.`;
      const lead = `${signed(mean).replace('+', '')} a hand (${range(difference)})`;
      return significant
        ? `${ahead} beats ${behind} by ${lead}: more than luck.`
        : `${ahead} leads ${behind} by ${lead}: this could be luck.`;
    });
  const notes = [
    isLeague &&
      'Bots whose possible places overlap may be in either order. All those ranges hold together at 95%.',
    differences.length > 1 &&
      `These ${differences.length} ranges are widened, so that all hold together at 95%.`,
    deals < FEWEST_TELLING_DEALS &&
      `Too few deals to trust the intervals: play at least ${grouped(FEWEST_TELLING_DEALS * bots.length)} hands.`,
  ].filter((note) => note !== false);

  return [
    [setting, `${playedLine(report)} Seed ${seed}.`],
    inColumns([
      row('Place', ['Bot', 'Chips a hand'.padStart(width), '95% interval'], 'Possible places'),
      ...ranked.map((bot) =>
        row(`${bot.place ?? '-'}`, [bot.name, signed(bot.mean).padStart(width), range(bot)], placesText(bot)),
      ),
    ]),
    pairs,
    ranked.flatMap(failureLines),
    notes,
  ].flatMap((lines, index) => (index > 0 && lines.length > 0 ? ['', ...lines] : lines));
}

/** A simulation's result for a spreadsheet. */
export function reportRows(seed: string, { bots }: SimulationReport): (string | number | null)[][] {
  const rounded = (chips: number) => Number(chips.toFixed(4));
  return [
    'Place,Bot,Chips a hand,Low,High,Best place,Worst place,Hands,Decisions,Failures,Forfeited,Seed'.split(
      ',',
    ),
    ...byPlace(bots).map(({ place, name, mean, interval, places, hands, decisions, failures, forfeited }) => [
      place,
      name,
      ...[mean, ...interval].map(rounded),
      ...(places ?? [null, null]),
      ...[hands, decisions, failures, forfeited ? 'yes' : 'no', seed],
    ]),
  ];
}
