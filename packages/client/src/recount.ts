import {
  type HandResult,
  type HandView,
  replayFromSeeds,
  type Shoe,
  shoeAfter,
  type TableOptions,
} from '@baize/rules';

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Each visible card with its place. */
export const sightings = ({ players }: HandView): string[] =>
  players.flatMap(({ cards }, position) =>
    cards.flatMap((card, index) => (card ? `${position} ${index} ${card}` : [])),
  );

const layout = ({ players }: HandView) =>
  players.map(({ cards, faceDown }) => [faceDown, ...cards.slice(faceDown)]);

const settlement = ({ players }: HandView, { stopped, totals, payouts, outcomes, pots }: HandResult) => [
  players.map(({ stake, status }) => [stake, status]),
  pots.map(({ chips, contenders, winners }) => [chips, contenders, winners]),
  [stopped, totals, payouts, outcomes],
];

export type Recount = { problem: string } | { problem: null; nextShoe: Shoe | null };

/** Deals and plays a finished hand again from its seeds, and holds that against all that was shown of it. */
export function recount(
  table: { id: string; options: TableOptions },
  hand: HandView,
  result: HandResult,
  seen: ReadonlySet<string>,
): Recount {
  if ((hand.shoe !== null) !== table.options.carryOver)
    return { problem: 'The deck is not the one that this table uses.' };
  try {
    const replay = replayFromSeeds(table.id, {
      rules: table.options,
      opening: { ...hand, entrants: hand.players },
      serverSeed: result.serverSeed,
      steps: hand.steps,
      stopped: result.stopped,
    });
    if (!replay.ok) return replay;
    const due = new Set(sightings(replay.hand));
    if ([...seen].some((card) => !due.has(card)) || !same(layout(hand), layout(replay.hand))) {
      return { problem: 'The cards that were shown do not follow from the seeds.' };
    }
    if (!replay.hand.result || !same(settlement(hand, result), settlement(replay.hand, replay.hand.result))) {
      return { problem: 'The stakes and payouts are not those that the cards and moves give.' };
    }
    return { problem: null, nextShoe: shoeAfter(replay.hand, table.options) };
  } catch {
    return { problem: 'The hand is not one that the rules could have dealt.' };
  }
}
