// Choosing before one's turn. A plan stays with the client that made it, so nobody else can see it.
import { games } from '../games/index.js';
import type { Choice, Move, Plan } from '../hand/types.js';
import type { TableView } from './view-types.js';
import { legalMoves } from './view.js';

const isSame = (a: Plan, b: Plan) =>
  a.move === b.move && a.chips === b.chips && a.handNumber === b.handNumber && a.round === b.round;

/** What a player can choose now, for a turn that has not come. */
export function plansOpenTo({ hand, options }: TableView, playerId: string): Plan[] {
  const position = hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;
  if (!hand || position < 0 || hand.turn?.positions.includes(position)) return [];
  return games[options.game].plans(hand, position, options);
}

function moveOf({ move, chips }: Plan, choices: Choice[]): Move | null {
  const names = move === 'checkOrFold' ? ['check', 'fold'] : [move];
  const choice = choices.find((offered) => names.includes(offered.move));
  if (!choice) return null;
  if (choice.min === undefined || choice.max === undefined)
    return choice.cost === chips ? { move: choice.move } : null;
  return chips !== undefined && chips >= choice.min && chips <= choice.max ? { move, amount: chips } : null;
}

/** The move to send now for a plan, or that it still waits for its turn, or that what it answered has changed. */
export function fateOfPlan(
  view: TableView,
  playerId: string,
  plan: Plan,
  balance?: number,
): Move | 'waits' | 'dropped' {
  const { hand } = view;
  if (hand && hand.number < plan.handNumber) return 'waits';
  if (hand?.number !== plan.handNumber || hand.round !== plan.round || hand.result) return 'dropped';
  const choices = legalMoves(view, playerId, balance);
  if (choices.length > 0) return moveOf(plan, choices) ?? 'dropped';
  // A new hand is told before its first turn is.
  const isAboutToBeAsked = !hand.turn && hand.round === 0;
  return isAboutToBeAsked || plansOpenTo(view, playerId).some((open) => isSame(open, plan))
    ? 'waits'
    : 'dropped';
}
