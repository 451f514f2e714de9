import type { HandView } from '../hand/types.js';
import type { Decision, SeenTurn } from './decision.js';
import { decisionOf } from './decision-of.js';

/** A bot is asked in nearly every hand, so only one that hardly plays misses any by this. */
const MAX_FINISHED = 100;

/** Puts a seat's turns to a bot, each with the hands that `noteFinished` was given since the last. */
export function briefing<Answer>(decide: (decision: Decision) => Answer, copy = decisionOf) {
  const finished: HandView[] = [];
  return {
    decide: (turn: SeenTurn): Answer => decide(copy(turn, finished.splice(0))),
    noteFinished: (hand: HandView): void => {
      if (finished.push(hand) > MAX_FINISHED) finished.shift();
    },
  };
}
