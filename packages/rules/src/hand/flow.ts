import type { Card } from '../cards.js';
import { copied } from '../copied.js';
import { invariant } from '../invariant.js';
import type { Game } from './game.js';
import { Play, type Report } from './play.js';
import type { Cause, Hand, HandOpening, HandRules, HandSecrets, Move, MoveStep } from './types.js';
import { openingView } from './view.js';

/** Starts a hand and plays it up to the first decision, or to its end if it needs none. */
export function startHand(
  game: Game,
  opening: HandOpening,
  secret: HandSecrets,
  rules: HandRules,
  report: Report,
): Play {
  const hand: Hand = Object.assign(openingView<Card>(opening), secret, {
    dealtCount: 0,
    turnCount: 0,
    bet: 0,
  });
  report.events.push({ type: 'started', ...opening });
  const play = new Play(hand, rules, report);
  game.start(play);
  return play;
}

/** Applies a move that has been checked, and plays on to the next decision. */
export function applyMove(
  game: Game,
  play: Play,
  position: number,
  { move, amount }: Move,
  cause?: Cause,
): void {
  const { hand } = play;
  invariant(hand.turn?.positions.includes(position), 'a move answers an open turn');
  const step: MoveStep = { position, move };
  if (amount !== undefined) step.amount = amount;
  if (cause) step.cause = cause;
  hand.steps.push(step);
  play.report.events.push({ type: 'moved', ...step });
  // A turn that was one player's alone is replaced by the game, so it need not be copied first.
  if (hand.turn && !hand.turn.exact)
    hand.turn = copied(hand.turn, { positions: hand.turn.positions.filter((p) => p !== position) });
  game.apply(play, position, step);
}

/** The move that the table makes for a player, or null if this cause gives it no right to. */
export function forcedMove(game: Game, play: Play, position: number, cause: Cause): Move | null {
  return cause === 'broke' ? game.whenBroke(play, position) : game.whenAway(play, position, cause);
}

export function setChips(play: Play, position: number, chips: number): void {
  play.player(position).chips = chips;
  play.hand.steps.push({ position, chips });
  play.report.events.push({ type: 'chips', position, chips });
}
