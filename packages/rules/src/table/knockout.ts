// What a knockout asks of its tables: stakes that rise, and players who come and go between hands.
import { bigBlindAmong, stepsFrom } from '../games/holdem/blinds.js';
import { games } from '../games/index.js';
import type { Stakes } from '../hand/rules.js';
import { invariant, itemAt } from '../invariant.js';
import type { Contestant } from './contest-types.js';
import { type Draft, occupied } from './draft.js';
import { inOrderOfPlay } from './rotation.js';
import { takeSeat } from './seating.js';
import { withStack } from './stacks.js';
import type { FullTable, Seat } from './types.js';

/** Call it just before a deal, so that a table's options are always those of the hand that it shows. */
export function setLevel({ state, events }: Draft, round: number, stakes: Stakes): void {
  const { options, contest } = state;
  invariant(contest && state.next, 'a level begins between the hands of a contest');
  const rules = games[options.game].resolve(
    { game: options.game, dealer: options.dealer, ...stakes },
    Infinity,
  );
  invariant(!('ok' in rules), "a level's stakes suit its game");
  state.options = Object.assign({}, options, rules);
  state.contest = { ...contest, round };
  events.push({ type: 'level', round, stakes: rules });
}

/** Seats someone from another table, or a late entrant. With no `draw`, they get the seat that the big blind reaches first. */
export function seatArrival(
  draft: Draft,
  contestant: Contestant & Pick<Seat, 'strength' | 'bankMs'>,
  draw: number | null,
): void {
  const { state } = draft;
  const { playerId, bot, chips, away, strength, bankMs, hadBigBlind } = contestant;
  const free = state.seats.flatMap((seat, number) => (seat ? [] : number));
  invariant(state.contest && free.length > 0, "a contest's table has a seat for whoever is sent to it");
  const lastBig = state.blindSeats?.big ?? -1;
  free.sort((a, b) => stepsFrom(lastBig, a) - stepsFrom(lastBig, b));
  state.contest = withStack(state.contest, playerId, chips);
  draft.events.push({ type: 'arrived', playerId, chips });
  const seat = takeSeat(draft, contestant, bot, { seat: itemAt(free, (draw ?? 0) % free.length), strength });
  if (bankMs !== undefined) seat.bankMs = bankMs;
  seat.arrivedAt = draft.context.now;
  if (away) draft.changeSeat(seat, { sittingOut: true });
  if (hadBigBlind) draft.changeSeat(seat, { hadBigBlind });
}

/** Who is dealt in. Someone whom a move would give two big blinds in a row lets it pass, if two are left to play. */
export function sparingBigBlinds(draft: Draft, players: Seat[]): Seat[] {
  const { seats, blindSeats } = draft.state;
  const numbers = players.map((player) => draft.numberOf(player));
  const due = seats[bigBlindAmong(numbers, blindSeats?.big)];
  if (due?.hadBigBlind && players.length > 2)
    return sparingBigBlinds(
      draft,
      players.filter((player) => player !== due),
    );
  for (const seat of players) if (seat.hadBigBlind) draft.changeSeat(seat, { hadBigBlind: false });
  return players;
}

/** Who goes when a table has too many: whoever is due for the big blind or the deal. */
export function nextToMove(state: FullTable): Seat {
  const { seats, options, blindSeats, next, contest } = state;
  const players = occupied(state).filter(({ playerId }) => (contest?.stacks[playerId] ?? 0) > 0);
  const numbers = players.map((player) => seats.indexOf(player));
  const due =
    'bigBlind' in options
      ? seats[bigBlindAmong(numbers, blindSeats?.big)]
      : inOrderOfPlay(players, next?.dealers ?? []).at(-1);
  invariant(due, 'a table that has too many has a player');
  return due;
}
