import {
  type HandResult,
  type HandView,
  inOrderDealt,
  replayFromSeeds,
  type Shoe,
  shoeAfter,
  type TableOptions,
} from '@baize/rules';

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Each visible card with its place. */
export const sightings = ({ players, board = [] }: HandView): string[] =>
  [...players.map(({ cards }) => cards), board].flatMap((cards, holder) =>
    cards.flatMap((card, index) => (card ? `${holder} ${index} ${card}` : [])),
  );

/** Whether just the cards lie face up that should. In hold'em a player may also have shown theirs afterwards. */
const isLaidOut = (hand: HandView, due: HandView): boolean =>
  same(hand.board, due.board) &&
  hand.players.every(({ cards, faceDown }, position) => {
    const player = due.players[position];
    const isShownAfterwards = hand.blinds !== undefined && faceDown === 0;
    return (
      (isShownAfterwards || faceDown === player?.faceDown) &&
      same(cards.slice(faceDown), player?.cards.slice(faceDown))
    );
  });

const settlement = ({ players }: HandView, { stopped, totals, payouts, outcomes, pots }: HandResult) => [
  players.map(({ stake, status }) => [stake, status]),
  pots.map(({ chips, contenders, winners }) => [chips, contenders, winners]),
  [stopped, totals ?? null, payouts, outcomes],
];

export type Recount = { problem: string } | { problem: null; nextShoe: Shoe | null };

/** Deals and plays a finished hand again from its seeds, and holds that against all that was shown of it. */
export function recount(
  table: { id: string; options: TableOptions },
  hand: HandView,
  result: HandResult,
  seen: ReadonlySet<string>,
): Recount {
  if ((hand.shoe !== null) !== (table.options.carryOver ?? false))
    return { problem: 'The deck is not the one that this table uses.' };
  try {
    const script = {
      rules: table.options,
      opening: { ...hand, entrants: hand.players },
      serverSeed: result.serverSeed,
      steps: hand.steps,
      stopped: result.stopped,
    };
    const opened = { seals: result.seals ?? [], salts: hand.salts ?? {}, cards: inOrderDealt(hand) };
    const replay = replayFromSeeds(table.id, script, opened);
    if (!replay.ok) return replay;
    const due = new Set(sightings(replay.hand));
    if ([...seen].some((card) => !due.has(card)) || !isLaidOut(hand, replay.hand)) {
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
