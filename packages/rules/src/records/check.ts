import { areBlindsInPlace } from '../games/holdem/blinds.js';
import { cardsNeeded, games, leastToPlay } from '../games/index.js';
import { isHouse } from '../hand/roles.js';
import { decksOf, hasHouse } from '../hand/rules.js';
import { isChips } from '../invariant.js';
import { type OpenedDeal, problemWithOpenings, SEALS_IN_DECK } from '../seals.js';
import { commitmentOf, dealCards, isWholeShoe, type Shoe } from '../shoe.js';
import { seatRange } from '../table/options.js';
import { type Replay, replayScript, type Script } from './script.js';
import type { Entrant, HandOpening, HandRules } from '../hand/types.js';

/** One player and the dealer get two cards each before anyone can quit. */
const FEWEST_CARDS_DEALT = 4;

/** Why a commitment is not to this seed and, in a sealed deal, these seals. */
export function problemWithCommitment(
  commitment: string,
  serverSeed: string,
  seals?: readonly string[],
): string | null {
  const isWhole = [serverSeed, ...(seals ?? [])].every((hex) => /^[0-9a-f]{64}$/.test(hex));
  const holds = isWhole && commitmentOf(serverSeed, seals) === commitment;
  if (!seals) return holds ? null : 'The server seed does not match the commitment.';
  if (new Set(seals).size !== SEALS_IN_DECK || seals.length !== SEALS_IN_DECK)
    return 'There are not 52 different seals.';
  return holds ? null : 'The server seed and the seals do not match the commitment.';
}

/** Packets are dealt in their order, so a shoe cut into small ones would be a stacked deck. */
const couldBeCarriedOver = (shoe: Shoe, handNumber: number, rules: HandRules): boolean =>
  games[rules.game].carriesOver &&
  isWholeShoe(shoe, decksOf(rules)) &&
  shoe.length <= handNumber &&
  shoe.slice(1).every((packet) => packet.length >= FEWEST_CARDS_DEALT);

function problemWithSeating(entrants: Entrant[], rules: HandRules): string | null {
  const seats = entrants.flatMap(({ seat }) => seat ?? []);
  const { min, max } = seatRange(rules);
  const houseDeals = hasHouse(rules);
  const isDealtRight = entrants.every(
    (entrant, position) => isHouse(entrant) === (houseDeals && position === entrants.length - 1),
  );
  if (seats.length < min || !isDealtRight || (houseDeals && seats.length === entrants.length)) {
    return rules.game === 'holdem'
      ? 'The hand does not have two or more players and no dealer.'
      : 'The hand does not have its players and then the dealer.';
  }
  // From a player who deals, the order goes on round the table and past its first seat.
  const first = houseDeals ? 0 : seats.indexOf(Math.min(...seats));
  const fromLowest = [...seats.slice(first), ...seats.slice(0, first)];
  const inOrder = fromLowest.every((seat, index) => seat < max && seat > (fromLowest[index - 1] ?? -1));
  return inOrder && new Set(entrants.map(({ playerId }) => playerId)).size === entrants.length
    ? null
    : 'The players are not each in a seat of their own, in seat order.';
}

/** Why no table could have started a hand like this, if that is so. */
export function problemWithOpening(opening: HandOpening, rules: HandRules): string | null {
  const { entrants, clientSeeds, shoe, number, blinds } = opening;
  const { title, decks } = games[rules.game];
  const players = entrants.filter((entrant) => !isHouse(entrant));
  if (!decks.includes(decksOf(rules))) return `${title} is not played with ${decksOf(rules)} decks.`;
  const problem = problemWithSeating(entrants, rules);
  if (problem) return problem;
  if ('bigBlind' in rules ? !blinds || !areBlindsInPlace(blinds, entrants.length) : blinds) {
    return 'The blinds are not where the rules put them.';
  }
  if (players.some(({ startChips }) => !isChips(startChips) || startChips < leastToPlay(rules))) {
    return "A player was dealt in without the table's minimum.";
  }
  if (clientSeeds.length !== players.length || !clientSeeds.every((seed) => /^([0-9a-f]{32})?$/.test(seed))) {
    return 'There is not one client seed for each player.';
  }
  if (players.some(({ bot }, position) => bot && clientSeeds[position])) {
    return 'A bot has a client seed, which the server could have chosen to steer the deal.';
  }
  if (shoe && !couldBeCarriedOver(shoe, number, rules)) {
    return 'The shoe is not one that earlier hands could have left.';
  }
  return null;
}

/**
 * Derives a hand's cards from its seeds and plays it again, trusting nothing but the steps. A sealed deal's cards cannot
 * be derived, so those that were `opened` are checked against their seals.
 */
export function replayFromSeeds(tableId: string, script: Omit<Script, 'deck'>, opened: OpenedDeal): Replay {
  const { opening, serverSeed, rules } = script;
  const { commitment, number: handNumber, clientSeeds, shoe, entrants } = opening;
  const { isSealed } = games[rules.game];
  const deal = { serverSeed, tableId, handNumber, clientSeeds, decks: decksOf(rules), shoe };
  const problem =
    problemWithCommitment(commitment, serverSeed, isSealed ? opened.seals : undefined) ??
    problemWithOpening(opening, rules) ??
    (isSealed ? problemWithOpenings(deal, opened) : null);
  if (problem) return { ok: false, problem };
  const deck = isSealed ? opened.cards : dealCards(deal, cardsNeeded(rules.game, entrants.length));
  return replayScript({ ...script, deck });
}
