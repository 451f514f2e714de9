import { type Card, freshCards } from '../cards.js';
import { games } from '../games/index.js';
import type { Game } from '../hand/game.js';
import { isHouse } from '../hand/roles.js';
import { isChips, itemAt } from '../invariant.js';
import { withStandIns } from '../seals.js';
import { checkMove } from '../hand/choices.js';
import { applyMove, forcedMove, setChips, startHand } from '../hand/flow.js';
import type { Play, Secret } from '../hand/play.js';
import type { Hand, HandEvent, HandOpening, HandRules, HandStep, StopReason } from '../hand/types.js';

/** What a hand is played again from. */
export interface Script {
  rules: HandRules;
  opening: HandOpening;
  serverSeed: string;
  /** Null for a card that was never shown. */
  deck: readonly (Card | null)[];
  steps: readonly HandStep[];
  /** Why the hand was stopped after these steps, if it was. */
  stopped: StopReason | null;
}

export type Replay =
  | {
      ok: true;
      hand: Hand;
      /** The events of the opening deal, then those of each step. Players' face-down cards are filled in where they are known. */
      frames: HandEvent[][];
    }
  | { ok: false; problem: string };

function takeStep(game: Game, play: Play, step: HandStep): string | null {
  const { turn, players } = play.hand;
  const player = players[step.position];
  if (!turn) return 'comes after the end of the hand';
  if (!player || isHouse(player)) return 'names nobody in the hand';
  if (player.bot && ('chips' in step || step.cause)) return 'cannot happen to a bot';
  if ('chips' in step) {
    if (play.hand.blinds) return 'changes a stack during a hand';
    if (!isChips(step.chips)) return 'gives a balance that is not a whole number of chips';
    setChips(play, step.position, step.chips);
    return null;
  }
  if (!turn.positions.includes(step.position)) return 'is out of turn';
  if (step.cause) {
    const forced = forcedMove(game, play, step.position, step.cause);
    if (forced?.move !== step.move || forced.amount !== step.amount) {
      return 'is not the move that the rules make for a player who cannot choose';
    }
  } else {
    const refusal = checkMove(turn, player.chips, step);
    const words = step.amount === undefined ? step.move : `${step.move} ${step.amount}`;
    if (refusal) return `is not allowed: "${words}" gets the answer "${refusal.message.slice(0, -1)}"`;
  }
  applyMove(game, play, step.position, step, step.cause);
  return null;
}

/** Plays a hand through the rules again, checking each step. */
export function replayScript({ rules, opening, serverSeed, deck, steps, stopped }: Script): Replay {
  const game = games[rules.game];
  const report = { events: [] as HandEvent[], secrets: [] as Secret[] };
  const { deck: known, unknown } = withStandIns(deck);
  // Spare cards let a deck that is too short be reported, and not break the rules.
  const play = startHand(
    game,
    opening,
    { serverSeed, deck: [...known, ...freshCards(1)], unknown },
    rules,
    report,
  );
  const frames: HandEvent[][] = [];
  const faceDownSoFar = new Map<number, number>();
  const endFrame = () => {
    if (play.hand.turn) report.events.push({ type: 'turn', turn: play.hand.turn });
    for (const event of report.events) {
      if (event.type !== 'dealt' || !event.faceDown) continue;
      const index = faceDownSoFar.get(event.position) ?? 0;
      faceDownSoFar.set(event.position, index + 1);
      const player = play.player(event.position);
      const card = itemAt(player.cards, index);
      if (!isHouse(player) && !unknown.includes(card)) event.card = card;
    }
    frames.push(report.events.splice(0));
  };
  endFrame();
  const hasRunOut = () => play.hand.dealtCount > deck.length;
  for (const [index, step] of steps.entries()) {
    if (hasRunOut()) break;
    const problem = takeStep(game, play, step);
    if (problem) return { ok: false, problem: `Step ${index + 1} ${problem}.` };
    endFrame();
  }
  if (hasRunOut()) return { ok: false, problem: `The steps need more than the ${deck.length} cards listed.` };
  const { board = [], players } = play.hand;
  const faceUp = [...board, ...players.flatMap(({ cards, faceDown }) => cards.slice(faceDown))];
  if (faceUp.some((card) => unknown.includes(card)))
    return { ok: false, problem: 'A card that the rules turn up was not shown.' };
  if (!play.hand.result) {
    if (!stopped || stopped === 'noStakes')
      return { ok: false, problem: 'The steps end before the hand does.' };
    play.stop(stopped);
    endFrame();
  }
  return { ok: true, hand: play.hand, frames };
}
