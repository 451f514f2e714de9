import type { Card } from '../cards.js';
import { games } from '../games/index.js';
import { applyMove, startHand } from '../hand/flow.js';
import type { Hand, HandOpening, HandRules } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { BotError } from './bot-error.js';
import { type Decide, decisionAt, readAnswer } from './decision.js';

export interface Player {
  index: number;
  name: string;
  decide: Decide;
}

/** Plays a hand to its end. `players` go by position, and `count` is the hand's place among all that are played. */
export async function playHand(
  opening: HandOpening,
  secret: { serverSeed: string; deck: Card[] },
  rules: HandRules,
  players: Player[],
  count: number,
): Promise<Hand> {
  const game = games[rules.game];
  const play = startHand(game, opening, secret, rules, { events: [], secrets: [] });
  const { hand } = play;
  for (let turn = hand.turn; turn; turn = hand.turn) {
    const position = itemAt(turn.positions, 0);
    const { name, decide } = itemAt(players, position);
    let move;
    try {
      const answer = decide(decisionAt(hand, turn, position));
      // Waiting for an answer that is already there would take longer than most bots do.
      const isPromise = typeof (answer as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';
      move = readAnswer(isPromise ? await answer : answer, turn, play.player(position).chips);
    } catch (error) {
      throw new BotError(name, count, decisionAt(hand, turn, position), error);
    }
    applyMove(game, play, position, move);
  }
  return hand;
}
