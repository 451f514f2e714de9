import type { Card } from '../../cards.js';
import type { Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { strengthAgainst, whimOf } from './bot-reading.js';
import { isLive, seenCards } from './odds.js';

/** What the bot makes of its turn. */
interface Spot {
  /** The chance of beating one rival who might hold anything. */
  strength: number;
  whim: number;
  rivals: number;
  /** The rivals who have chosen to stay in, as against those who have yet to speak. */
  callers: number;
  /** How often the others have bet or raised in this hand. */
  raises: number;
  raisedLast: boolean;
  pot: number;
  cost: number;
}

/** To raise by this share of the pot, to check or call, or to check or fold. */
type Plan = number | 'stay' | 'giveUp';

/** A rival who bets often or heavily has more than any two cards, and so counts as several rivals. */
function chanceOfWinning({ strength, raises, pot, cost }: Spot, rivals: number, wariness: number): number {
  const pressure = Math.min(3, raises / 2 + Math.min(1, cost / (pot - cost)));
  return strength ** (rivals + wariness * pressure);
}

const isWorthCalling = (chance: number, { pot, cost }: Spot): boolean => chance * (pot + cost) >= cost;

function beforeFlop(spot: Spot): Plan {
  const { strength, whim, rivals, callers, raises } = spot;
  if (raises === 0) {
    // It raises about half of its hands against one rival and a sixth against eight, and limps with the next best.
    const margin = strength - (0.565 + 0.01 * rivals);
    if (margin > 0.03 || (margin > 0 && whim < 0.7)) return 0.75;
    return margin > -0.04 || isWorthCalling(strength ** (rivals + 1), spot) ? 'stay' : 'giveUp';
  }
  const chance = chanceOfWinning(spot, Math.max(1, callers) ** 0.7 + (rivals - callers) / 20, 0.55);
  if (chance > (whim < 0.3 ? 0.48 : 0.56)) return 0.9;
  return isWorthCalling(chance, spot) ? 'stay' : 'giveUp';
}

function afterFlop(spot: Spot): Plan {
  const { whim, rivals, raises, raisedLast, cost } = spot;
  const chance = chanceOfWinning(spot, rivals, cost > 0 ? 1 : 0.4);
  // Good hands and bluffs are bet alike, so that the size gives nothing away.
  const size = 0.5 + ((whim * 100) % 1) / 4;
  if (cost === 0) {
    if (chance > 0.35 + 0.25 / rivals) return whim < 0.85 ? size : 'stay';
    const bluffs = raisedLast ? 0.35 : raises === 0 ? 0.15 : 0.08;
    return rivals <= 2 && whim < bluffs / rivals ? size : 'stay';
  }
  if (chance > 0.75 && whim < 0.8) return size;
  return isWorthCalling(chance, spot) ? 'stay' : 'giveUp';
}

function spotOf(hand: HandView & { board?: Card[] }, position: number, cost: number): Spot {
  const { players, steps, board = [] } = hand;
  const me = itemAt(players, position);
  const cards = seenCards(me);
  const rivals = players.flatMap((player, at) => (player !== me && isLive(player) ? [at] : []));
  const raisers = steps.flatMap((step) => ('move' in step && step.move === 'raise' ? [step.position] : []));
  return {
    strength: strengthAgainst(rivals.length, cards, board),
    whim: whimOf(hand, cards),
    rivals: rivals.length,
    callers: rivals.filter((rival) => steps.some((step) => step.position === rival)).length,
    raises: raisers.filter((raiser) => raiser !== position).length,
    raisedLast: raisers.at(-1) === position,
    // What others have bet beyond this seat's chips is not there for it to win.
    pot: sum(players.map(({ stake }) => Math.min(stake, me.stake + me.chips))),
    cost,
  };
}

/** Bets its good hands, bluffs now and then, and calls when the pot pays for the risk. */
export function botMove(hand: HandView & { board?: Card[] }, position: number, choices: Choice[]): Move {
  const { move: stay, cost = 0 } = itemAt(choices, 0);
  const spot = spotOf(hand, position, cost);
  const plan = hand.round === 1 ? beforeFlop(spot) : afterFlop(spot);
  if (plan === 'giveUp' && cost > 0) return { move: 'fold' };
  const { min, max } = choices.find(({ move }) => move === 'raise') ?? {};
  if (typeof plan !== 'number' || min === undefined || max === undefined) return { move: stay };
  const called = max - itemAt(hand.players, position).chips + cost;
  const amount = Math.max(min, called + Math.round(plan * (spot.pot + cost)));
  // A bet of most of a stack leaves too little to fold with.
  return { move: 'raise', amount: amount > 0.7 * max ? max : amount };
}
