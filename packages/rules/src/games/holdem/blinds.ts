// Who has the blinds. The big blind moves on by one player every hand, and the small blind and the button follow it
// from seat to seat, whether or not anyone still sits there.
import type { Blinds } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';

/** Someone who wants to be dealt in. */
export interface Candidate {
  seat: number;
  /** Is new to a running table, or has missed the big blind. */
  owes: boolean;
  /** Would rather wait for the big blind than post it. */
  waits: boolean;
}

/** Where the blinds fell in a hand. The small blind's seat may have been empty. */
export interface BlindSeats {
  small: number;
  big: number;
}

export interface LineUp {
  /** The seats that are dealt in, from the button's left. */
  order: number[];
  blinds: Blinds;
  seats: BlindSeats;
}

/** More than any table has, which keeps the order round a table of any size. */
const CIRCLE = 100;

/** How far a seat lies to the left of another. The seat itself comes last, after a whole circuit. */
export const stepsFrom = (origin: number, seat: number): number =>
  ((seat - origin + CIRCLE - 1) % CIRCLE) + 1;

/** Who has the big blind, of seats in ascending order. In a table's first hand the lowest seat has the button. */
export function bigBlindAmong(seats: readonly number[], lastBig: number | undefined): number {
  if (lastBig === undefined) return itemAt(seats, Math.min(2, seats.length - 1));
  return seats.find((seat) => seat > lastBig) ?? itemAt(seats, 0);
}

/** The blinds of a hand in which everyone sits in the seat of their position, and nothing is dead or posted. */
export const plainBlinds = (players: number): Blinds => ({
  button: players - 1,
  small: players === 2 ? 1 : 0,
  big: players === 2 ? 0 : 1,
  posted: [],
});

/** `round` is those who are dealt in, from the big blind's left to the big blind. */
function lineUp(round: number[], small: number, button: number, posting: number[]): LineUp {
  const big = itemAt(round, round.length - 1);
  const others = round.slice(0, -1);
  const hasSmall = round.length > 2 && others.at(-1) === small;
  const order = hasSmall ? [small, big, ...others.slice(0, -1)] : [big, ...others];
  const blinds = {
    button,
    small: order.includes(small) ? order.indexOf(small) : null,
    big: order.indexOf(big),
    posted: order.flatMap((seat, position) => (posting.includes(seat) ? position : [])),
  };
  return { order, blinds, seats: { small, big } };
}

/** With two players, or as a table starts, the blinds and the button are simply neighbours. */
function lineUpAfresh(round: number[]): LineUp {
  const small = itemAt(round, round.length - 2);
  return lineUp(round, small, round.at(-3) ?? small, []);
}

/** Places the blinds for two or more candidates, who are in seat order. */
export function placeBlinds(candidates: readonly Candidate[], last: BlindSeats | null): LineUp {
  const seatsOf = (players: readonly Candidate[]) => players.map(({ seat }) => seat);
  const big = bigBlindAmong(seatsOf(candidates), last?.big);
  const place = (seat: number) => stepsFrom(big, seat);
  const round = candidates.toSorted((a, b) => place(a.seat) - place(b.seat));
  // Without two who have paid their way there is no running game to buy into.
  if (!last || round.filter(({ owes }) => !owes).length < 2) return lineUpAfresh(seatsOf(round));

  const small = last.big;
  // After a hand of two, the seat that is due the button may be the big blind's or lie beyond it.
  const due = place(last.small) < place(small) ? last.small : null;
  // Nobody may come in between the button and the big blind: they would act first without the small blind.
  const lastEntry = due === null ? place(small) - 1 : place(due);
  const posting = seatsOf(
    round.filter(({ seat, owes, waits }) => owes && !waits && place(seat) <= lastEntry),
  );
  const dealt = seatsOf(round.filter(({ seat, owes }) => !owes || seat === big || posting.includes(seat)));
  if (dealt.length === 2) return lineUpAfresh(dealt);

  const actsLast = dealt.findLast((seat) => place(seat) < place(small)) ?? big;
  return lineUp(dealt, small, due !== null && place(due) > place(actsLast) ? due : actsLast, posting);
}

/** Whether these blinds are ones that `placeBlinds` could give to this many players. */
export function areBlindsInPlace({ small, big, posted }: Blinds, players: number): boolean {
  const isPlain = players === 2 ? small === 1 && big === 0 : big === (small === null ? 0 : 1) && !small;
  const first = Math.max(big, small ?? 0);
  return (
    isPlain &&
    posted.every((position, index) => position > (posted[index - 1] ?? first) && position < players)
  );
}
