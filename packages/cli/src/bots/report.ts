import { type Estimate, FEWEST_TELLING_DEALS, sentence, type SimulationReport } from '@baize/rules';
import { inColumns } from '../operator/columns.js';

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

/** A simulation's result for a person to read. */
export function reportLines(setting: string, seed: string, report: SimulationReport): string[] {
  const { hands, bots, differences } = report;
  const deals = hands / bots.length;
  const signed = formatter([...bots, ...differences]);
  const range = ({ interval: [low, high] }: Estimate) => `${signed(low)} to ${signed(high)}`;
  const ranked = bots.toSorted((a, b) => b.mean - a.mean);
  const place = (name: string) => ranked.findIndex((bot) => bot.name === name);
  const width = Math.max('Chips a hand'.length, ...bots.map(({ mean }) => signed(mean).length));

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
    differences.length > 1 &&
      `These ${differences.length} ranges are widened, so that all hold together at 95%.`,
    deals < FEWEST_TELLING_DEALS &&
      `Too few deals to trust the intervals: play at least ${grouped(FEWEST_TELLING_DEALS * bots.length)} hands.`,
  ].filter((note) => note !== false);

  const played = sentence(
    bots.length > 1
      ? '{hands} hands: {deals, plural, one {# deal} other {# deals}}, each in {seats} rotations of the seats.'
      : '{hands, plural, one {# hand} other {# hands}}.',
    { hands: grouped(hands), deals: grouped(deals), seats: bots.length },
  );
  return [
    [setting, `${played} Seed ${seed}.`],
    inColumns([
      ['Bot', 'Chips a hand'.padStart(width), '95% interval'],
      ...ranked.map((bot) => [bot.name, signed(bot.mean).padStart(width), range(bot)]),
    ]),
    pairs,
    notes,
  ].flatMap((lines, index) => (index > 0 && lines.length > 0 ? ['', ...lines] : lines));
}
