import { freshCards } from '../cards.js';
import { games } from '../games/index.js';
import { problemWithCommitment } from './check.js';
import { formatOf, type HandRecord, type HoldemRecord, recordHand, type SumRecord } from '../hand/record.js';
import type { Pot } from '../pots.js';
import { problemWithOpenings } from '../seals.js';
import { dealCards } from '../shoe.js';
import { playRecord } from './replay.js';

const PLAYER_FIELDS = {
  cards: 'cards',
  status: 'status',
  total: 'total',
  stake: 'stake',
  payout: 'payout',
  outcome: 'outcome',
  endChips: 'chips after the hand',
} as const;

const shown = (value: string | number | null | undefined | (string | null)[]): string =>
  (Array.isArray(value) ? value.map((item) => item ?? '??').join(' ') : String(value ?? '')) || 'none';

const shownPot = ({ chips, contenders, winners }: Pot) =>
  `${chips} among [${contenders.join()}] to [${winners.join()}]`;

function problemsWithSeals(record: HoldemRecord): string[] {
  const problem =
    problemWithCommitment(record.commitment, record.serverSeed, record.seals) ??
    problemWithOpenings({ ...record, decks: 1 }, record);
  return problem ? [problem] : [];
}

function problemsWithDeal(record: SumRecord): string[] {
  const problem = problemWithCommitment(record.commitment, record.serverSeed);
  if (problem) return [problem];
  // Checked before dealing, since the work grows with the decks. The replay says what is wrong with them.
  if (!games[record.game].decks.includes(record.decks)) return [];
  const available = (record.shoe?.flat() ?? freshCards(record.decks)).length;
  if (record.cards.length > available) return ['The record lists more cards than the shoe holds.'];
  const due = dealCards(record, record.cards.length);
  const wrong = due.flatMap((card, index) => (card === record.cards[index] ? [] : [index]));
  const [first] = wrong;
  if (first === undefined) return [];
  const others = wrong.length > 1 ? ` In all, ${wrong.length} of the ${due.length} cards differ.` : '';
  return [
    `Card ${first + 1} is recorded as ${record.cards[first]}, but the seeds give ${due[first]}.${others}`,
  ];
}

function problemsWithPlay(record: HandRecord): string[] {
  const played = playRecord(record);
  if (!played.ok) return [played.problem];
  const due = recordHand(played.hand, record);
  const problems: string[] = [];
  const compare = (what: string, recorded: string, replayed: string) => {
    if (recorded !== replayed)
      problems.push(`${what}: the record says ${recorded}, but the rules give ${replayed}.`);
  };
  due.players.forEach((player, position) => {
    for (const [field, label] of Object.entries(PLAYER_FIELDS) as [keyof typeof PLAYER_FIELDS, string][]) {
      compare(`${player.name}'s ${label}`, shown(record.players[position]?.[field]), shown(player[field]));
    }
    if (player.shown && !record.players[position]?.shown)
      problems.push(`${player.name} had to show their cards.`);
  });
  if ('board' in record) compare('The board', shown(record.board), shown(played.hand.board));
  compare('The pots', shown(record.pots.map(shownPot)), shown(due.pots.map(shownPot)));
  compare('The reason for stopping', shown(record.stopped), shown(due.stopped));
  return problems;
}

/** Checks that a record's seed fits its commitment, its cards follow from its seeds, and its results from its steps. */
export function verifyRecord(record: HandRecord): { ok: boolean; problems: string[] } {
  let problems: string[];
  try {
    problems =
      record.format === formatOf(record)
        ? [
            ...(record.game === 'holdem' ? problemsWithSeals(record) : problemsWithDeal(record)),
            ...problemsWithPlay(record),
          ]
        : [`This is not a hand record of format ${formatOf(record)}.`];
  } catch {
    // Records come from other people, and a caller may not have parsed this one.
    problems = ['This is not a whole hand record: a field is missing or of the wrong kind.'];
  }
  return { ok: problems.length === 0, problems };
}
