import { copied } from '../copied.js';
import { leastToPlay } from '../games/index.js';
import { checkMove, choicesWith } from '../hand/choices.js';
import { applyMove, forcedMove, setChips } from '../hand/flow.js';
import type { Play } from '../hand/play.js';
import { isPerson } from '../hand/roles.js';
import type { Cause, Move, Turn } from '../hand/types.js';
import { viewHand } from '../hand/view.js';
import { invariant } from '../invariant.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Draft, people } from './draft.js';
import { dealingMs } from './pace.js';
import { bankedClock, chargeTurn } from './time-bank.js';
import type { Person, Seat } from './types.js';

const MISSES_BEFORE_SITTING_OUT = 2;

function seatAt(draft: Draft, play: Play, position: number): Seat {
  const seat = draft.seatOf(play.player(position).playerId);
  invariant(seat, 'a player keeps their seat until the hand ends');
  return seat;
}

/** Tells the hand of balances that changed outside it. */
function refreshChips(draft: Draft, play: Play): void {
  if (draft.hasReadChips) return;
  draft.hasReadChips = true;
  play.hand.players.forEach((player, position) => {
    if (!isPerson(player)) return;
    const balance = draft.chipsOf(player.playerId);
    if (balance !== player.chips) setChips(play, position, balance);
  });
}

export function move(draft: Draft, { playerId }: Person, turnId: string, chosen: Move): Refusal | null {
  const { play } = draft;
  const turn = play?.hand.turn;
  if (!play || turn?.id !== turnId) return refuse('turn_over', 'That turn is over.');
  const position = turn.positions.find((asked) => play.player(asked).playerId === playerId);
  if (position === undefined) return refuse('not_your_turn', 'It is not your turn.');
  const refusal = checkMove(turn, draft.chipsOf(playerId), chosen);
  if (refusal) return refusal;
  const seat = seatAt(draft, play, position);
  Object.assign(seat, { missedTurns: 0, activeAt: draft.context.now });
  chargeTurn(seat, turn, draft.context.now, draft.state.options);
  refreshChips(draft, play);
  applyMove(draft.game, play, position, chosen);
  return null;
}

function moveFor({ game }: Draft, play: Play, position: number, cause: Cause): boolean {
  const forced = forcedMove(game, play, position, cause);
  if (forced) applyMove(game, play, position, forced, cause);
  return forced !== null;
}

function missTurn(draft: Draft, seat: Seat): void {
  seat.missedTurns += 1;
  if (seat.missedTurns >= MISSES_BEFORE_SITTING_OUT && !seat.sittingOut) {
    draft.changeSeat(seat, { sittingOut: true });
  }
}

/** Makes the next move that is no longer a person's to make, and says whether there was one. */
function moveOnce(draft: Draft, play: Play, turn: Turn): boolean {
  const { before, context, game } = draft;
  const wasOpen = before.hand?.turn?.id === turn.id;
  return turn.positions.some((position) => {
    const seat = seatAt(draft, play, position);
    if (seat.bot) {
      if (!wasOpen || (before.botsMoveAt ?? Infinity) > context.now) return false;
      refreshChips(draft, play);
      const choices = choicesWith(turn, play.player(position).chips);
      const view = viewHand(play.hand, seat.playerId);
      applyMove(game, play, position, game.botMove(view, position, choices, play.rules, seat.strength));
      return true;
    }
    const away = seat.leaving === 'left' || seat.leaving === 'idle';
    const isAbsent = seat.sittingOut && before.contest !== undefined;
    const late = isAbsent || (turn.deadline !== null && turn.deadline <= context.now);
    const chips = draft.hasReadChips ? play.player(position).chips : draft.chipsOf(seat.playerId);
    if (!away && !late && chips >= leastToPlay(play.rules)) return false;
    refreshChips(draft, play);
    if (moveFor(draft, play, position, 'broke')) return true;
    if (late && !away) missTurn(draft, seat);
    if (late && !isAbsent) chargeTurn(seat, turn, context.now, draft.state.options);
    return (away || late) && moveFor(draft, play, position, away ? 'left' : 'timeout');
  });
}

/** The clock is for the sake of the other people at the table or in its contest, and runs only while there are some. */
function clockOf(draft: Draft, play: Play, turn: Turn, shownAt: number): Partial<Turn> {
  const { state } = draft;
  if (state.contest) {
    const seats = turn.positions.map((position) => seatAt(draft, play, position));
    return bankedClock(turn, seats, shownAt, state.options);
  }
  return {
    deadline: people(state).length > 1 ? (turn.deadline ?? shownAt + state.options.turnSeconds * 1000) : null,
  };
}

/** Moves for bots and for players who are gone, late or broke, then announces the turn that is left open. */
export function playOn(draft: Draft, play: Play): void {
  const { hand } = play;
  while (hand.turn && moveOnce(draft, play, hand.turn));
  if (!hand.turn) return;

  const { state, context, before } = draft;
  const isNew = before.hand?.turn?.id !== hand.turn.id;
  const shownAt = context.now + dealingMs(state.options.game, draft.events);
  const botIsAsked = hand.turn.positions.some((position) => play.player(position).bot);
  state.botsMoveAt = !botIsAsked ? null : isNew ? shownAt + context.timing.botDelayMs : state.botsMoveAt;

  const clock = clockOf(draft, play, hand.turn, shownAt);
  if (!isNew && clock.deadline === hand.turn.deadline) return;
  hand.turn = copied(hand.turn, clock);
  draft.events.push({ type: 'turn', turn: hand.turn });
}
