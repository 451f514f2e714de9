import { games } from '../games/index.js';
import { isHouse } from '../hand/roles.js';
import { isChips } from '../invariant.js';
import { commitmentOf, dealCards, isWholeShoe, type Shoe } from '../shoe.js';
import { leastToPlay, seatRange } from '../table/options.js';
import { type Replay, replayScript, type Script } from './script.js';
import type { Entrant, HandOpening, HandRules } from '../hand/types.js';

/** One player and the dealer get two cards each before anyone can quit. */
const FEWEST_CARDS_DEALT = 4;

export const isSeedOf = (commitment: string, serverSeed: string): boolean =>
  /^[0-9a-f]{64}$/.test(serverSeed) && commitmentOf(serverSeed) === commitment;

/** Packets are dealt in their order, so a shoe cut into small ones would be a stacked deck. */
const couldBeCarriedOver = (shoe: Shoe, handNumber: number, { game, decks }: HandRules): boolean =>
  games[game].carriesOver &&
  isWholeShoe(shoe, decks) &&
  shoe.length <= handNumber &&
  shoe.slice(1).every((packet) => packet.length >= FEWEST_CARDS_DEALT);

function problemWithSeating(entrants: Entrant[], rules: HandRules): string | null {
  const seats = entrants.flatMap(({ seat }) => seat ?? []);
  const { min, max } = seatRange(rules);
  const houseDeals = rules.dealer !== 'players';
  const isDealtRight = entrants.every(
    (entrant, position) => isHouse(entrant) === (houseDeals && position === entrants.length - 1),
  );
  if (seats.length < min || !isDealtRight || (houseDeals && seats.length === entrants.length)) {
    return 'The hand does not have its players and then the dealer.';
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
  const { entrants, clientSeeds, shoe, number } = opening;
  const { title, decks } = games[rules.game];
  const players = entrants.filter((entrant) => !isHouse(entrant));
  if (!decks.includes(rules.decks)) return `${title} is not played with ${rules.decks} decks.`;
  const problem = problemWithSeating(entrants, rules);
  if (problem) return problem;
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

/** Derives a hand's cards from its seeds and plays it again, trusting nothing but the steps. */
export function replayFromSeeds(tableId: string, script: Omit<Script, 'deck'>): Replay {
  const { opening, serverSeed, rules } = script;
  const { clientSeeds, shoe, entrants } = opening;
  const problem = isSeedOf(opening.commitment, serverSeed)
    ? problemWithOpening(opening, rules)
    : 'The server seed does not match the commitment.';
  if (problem) return { ok: false, problem };
  const deck = dealCards(
    { serverSeed, tableId, handNumber: opening.number, clientSeeds, decks: rules.decks, shoe },
    entrants.length * games[rules.game].maxCardsEach,
  );
  return replayScript({ ...script, deck });
}
