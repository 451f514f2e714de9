// The strongest bot counts the cards that it has seen, reads its rivals' moves, and makes the bet that wins the most.
import { dealerOf } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { chancesByCard, following, readHiddenCards } from './reading.js';
import { MAX_VALUE, type Spread, unseenCard, withCard } from './spread.js';
import { ROUNDS, total } from './values.js';

interface Rival {
  /** The bot's sum less the one that this rival shows. */
  lead: number;
  hidden: Spread;
  /** Has yet to match this round's bet. */
  owes: boolean;
  /** For one who may quit instead: how they rate their hand with each face-down card. */
  chances: number[] | null;
}

/** What putting in a bet wins on average, if there were no more betting. `toCome` is the sum of the cards that each will get. */
function worthOf(bet: number, pot: number, rivals: Rival[], toCome: Spread): number {
  const answers = rivals.map(({ lead, hidden, owes, chances }) => {
    const staying = chances ? following(hidden, chances, bet, pot + bet * (rivals.length + 2)) : hidden;
    let stays = 0;
    // A tie counts half.
    const beaten = withCard(toCome, staying).map((chance) => (stays += chance) - chance / 2);
    return { lead, owes, beaten, stays };
  });
  const winnings = toCome.map((chance, drawn) => {
    let [wins, matched] = [chance, 1];
    for (const { lead, owes, beaten, stays } of answers) {
      const at = lead + drawn + MAX_VALUE;
      const staysAndLoses = beaten[at] ?? (at < 0 ? 0 : stays);
      const isNoThreat = 1 - stays + staysAndLoses;
      wins *= isNoThreat;
      if (owes && isNoThreat > 0) matched += staysAndLoses / isNoThreat;
    }
    return wins * (pot + bet * matched);
  });
  return sum(winnings) - bet;
}

export function hardMove(hand: HandView, position: number, choices: Choice[], rules: SumRules): Move {
  const { players, round } = hand;
  const { move, min, max, cost } = itemAt(choices, 0);
  const me = itemAt(players, position);
  const unseen = unseenCard(hand, rules.decks);
  const hidden = readHiddenCards(hand, position, unseen, rules);
  const rivals = players.flatMap(({ status, stake, cards }, other): Rival[] => {
    if (other === position || status === 'quit') return [];
    const owes = status === 'playing' && stake <= me.stake;
    const mayQuit = owes && round > 1 && other !== dealerOf(hand);
    const chances = mayQuit ? chancesByCard(hand, other, round) : null;
    return [{ lead: total(me.cards) - total(cards), hidden: itemAt(hidden, other), owes, chances }];
  });
  let toCome: Spread = [1];
  for (let later = round; later < ROUNDS; later++) toCome = withCard(toCome, unseen);

  const pot = sum(players.map(({ stake }) => stake));
  const [least, most] = [cost ?? min ?? 0, cost ?? max ?? 0];
  const ofLeast = worthOf(least, pot, rivals, toCome);
  const ofMost = most > least ? worthOf(most, pot, rivals, toCome) : ofLeast;
  if (Math.max(ofLeast, ofMost) < 0 && choices.length > 1) return { move: 'quit' };
  return cost === undefined ? { move, amount: ofMost > ofLeast ? most : least } : { move };
}
