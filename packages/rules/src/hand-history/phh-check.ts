import type { Hand } from '../hand/types.js';
import { itemAt, sum } from '../invariant.js';
import { readAction } from './phh-actions.js';
import { PhhProblem, readPhhFields } from './phh-fields.js';
import { PhhPlay } from './phh-play.js';

/** `isOver`: the actions reach the end of the hand. `hasStacks`: there were finishing stacks to compare. */
export type PhhVerdict = { ok: true; isOver: boolean; hasStacks: boolean } | { ok: false; problem: string };

const MAX_SHOWN_LENGTH = 60;
/** A source that splits a chip in thirds rounds them. */
const ROUNDING = 0.01;

/** The stacks if tied hands shared every chip evenly, as some sources have it. */
const evenlySplit = ({ players, result }: Hand): number[] =>
  players.map(({ chips }, position) => {
    const won = result?.pots.filter(({ winners }) => winners.includes(position)) ?? [];
    return chips + sum(won.map((pot) => pot.chips / pot.winners.length));
  });

/** Why the rules' result may not be the true one. */
function doubtAbout({ players, unknown = [] }: Hand): string {
  const live = players.filter(({ status }) => status !== 'folded');
  const unseen = live.find(({ cards }) => cards.some((card) => unknown.includes(card)));
  return unseen && live.length > 1
    ? ` The cards of ${unseen.name} are not known, so they count as beaten.`
    : '';
}

function problemWithStacks({ hand, isOver }: PhhPlay, stated: number[]): string | null {
  const payouts = (isOver && hand.result?.payouts) || [];
  const stacks = hand.players.map(({ chips }, position) => chips + (payouts[position] ?? 0));
  const wrong = stacks.findIndex((stack, position) => stack !== stated[position]);
  const isNear = (stack: number, position: number) => Math.abs(stack - itemAt(stated, position)) < ROUNDING;
  if (wrong < 0 || (isOver && evenlySplit(hand).every(isNear))) return null;
  const why = isOver ? doubtAbout(hand) : ' The actions stop before the hand is over.';
  return `finishing_stacks gives p${wrong + 1} ${stated[wrong]}, but the rules give ${stacks[wrong]}.${why}`;
}

function check(fields: Record<string, unknown>): PhhVerdict {
  const hand = readPhhFields(fields);
  const actions = hand.actions.map(readAction);
  const play = new PhhPlay(hand, actions);
  for (const [index, action] of actions.entries()) {
    const problem = play.take(action);
    const text = itemAt(hand.actions, index).slice(0, MAX_SHOWN_LENGTH);
    if (problem) return { ok: false, problem: `Action ${index + 1}, "${text}", is illegal. ${problem}` };
  }
  const { isOver } = play;
  if (!hand.finishingStacks) return { ok: true, isOver, hasStacks: false };
  const isContested = isOver && play.hand.result?.pots.some(({ contenders }) => contenders.length > 1);
  const problem =
    isContested && actions.some((action) => action.kind === 'board' && action.cards.includes(null))
      ? 'The showdown cannot be judged, since the board has an unknown card.'
      : problemWithStacks(play, hand.finishingStacks);
  return problem ? { ok: false, problem } : { ok: true, isOver, hasStacks: true };
}

/** Plays one hand of a PHH file through the rules, from its fields as a TOML parser gives them. */
export function checkPhh(fields: Record<string, unknown>): PhhVerdict {
  try {
    return check(fields);
  } catch (error) {
    if (error instanceof PhhProblem) return { ok: false, problem: error.message };
    throw error;
  }
}
