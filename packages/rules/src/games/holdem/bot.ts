import type { HoldemRules } from '../../hand/rules.js';
import type { BotStrength, Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { strengthAgainst, whimOf } from './bot-reading.js';
import { type Style, STYLES } from './bot-styles.js';
import { isLive } from './odds.js';
import { seenCards } from './showdown.js';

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

/** About the best eighth of starting hands, which is what any style would open with against a great crowd. */
const STRONG_START = 0.665;

/** A rival who bets often or heavily has more than any two cards, and so counts as several rivals. */
function chanceOfWinning({ strength, raises, pot, cost }: Spot, rivals: number, wariness: number): number {
  const pressure = Math.min(3, raises / 2 + Math.min(1, cost / (pot - cost)));
  return strength ** (rivals + wariness * pressure);
}

const isWorthCalling = (chance: number, { pot, cost }: Spot): boolean => chance * (pot + cost) >= cost;

function beforeFlop(spot: Spot, style: Style): Plan {
  const { strength, whim, rivals, callers, raises } = spot;
  // Hands near a threshold go either way, so that a move does not tell exactly what the bot holds.
  const blur = (whim - 0.5) * 0.04;
  if (raises === 0) {
    const caution = 1 - rivals ** -0.7;
    const margin = strength + blur - (style.opensFrom + caution * (STRONG_START - style.opensFrom));
    if (margin > 0) return 0.75;
    return margin > -style.limpsWithin || isWorthCalling(strength ** (rivals + 1), spot) ? 'stay' : 'giveUp';
  }
  // Most of those who have yet to speak will fold.
  const chance = chanceOfWinning(spot, callers ** 0.7 + (rivals - callers) / 20, style.wariness.before);
  if (chance + 2 * blur > style.reraisesFrom) return 0.9;
  return isWorthCalling(chance, spot) ? 'stay' : 'giveUp';
}

function afterFlop(spot: Spot, style: Style): Plan {
  const { whim, rivals, raisedLast, cost } = spot;
  const chance = chanceOfWinning(spot, rivals, style.wariness.after * (cost > 0 ? 1 : 0.4));
  // Good hands and bluffs are bet alike, so that the size gives nothing away.
  const size = style.size + ((whim * 100) % 1) / 4;
  const isTrapping = whim > 0.85;
  if (cost === 0) {
    if (chance > style.betsFrom - 0.25 * (1 - 1 / rivals)) return isTrapping ? 'stay' : size;
    return rivals <= 2 && whim < (style.bluffs * (raisedLast ? 2.5 : 1)) / rivals ? size : 'stay';
  }
  if (chance > style.raisesFrom && !isTrapping) return size;
  return isWorthCalling(chance, spot) ? 'stay' : 'giveUp';
}

function spotOf(hand: HandView, position: number, cost: number): Spot {
  const { players, steps, board = [] } = hand;
  const me = itemAt(players, position);
  const cards = seenCards(me.cards);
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
export function botMove(
  hand: HandView,
  position: number,
  choices: Choice[],
  _rules?: HoldemRules,
  strength: BotStrength = 'medium',
): Move {
  const { move: stay, cost = 0 } = itemAt(choices, 0);
  const spot = spotOf(hand, position, cost);
  const plan = (hand.round === 1 ? beforeFlop : afterFlop)(spot, STYLES[strength]);
  if (plan === 'giveUp' && cost > 0) return { move: 'fold' };
  const { min, max } = choices.find(({ move }) => move === 'raise') ?? {};
  if (typeof plan !== 'number' || min === undefined || max === undefined) return { move: stay };
  const called = max - itemAt(hand.players, position).chips + cost;
  const amount = Math.max(min, called + Math.round(plan * (spot.pot + cost)));
  // A bet of most of a stack leaves too little to fold with.
  return { move: 'raise', amount: amount > 0.7 * max ? max : amount };
}
