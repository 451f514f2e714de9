import { games } from '../games/index.js';
import { isChips } from '../invariant.js';
import { commitmentOf, dealCards, isWholeShoe, type Shoe } from '../shoe.js';
import { type Replay, replayScript, type Script } from './script.js';
import type { HandOpening, HandRules } from '../hand/types.js';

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

/** Why no table could have started a hand like this, if that is so. */
export function problemWithOpening(opening: HandOpening, rules: HandRules): string | null {
  const { entrants, clientSeeds, shoe, number } = opening;
  const { title, maxPlayers, decks } = games[rules.game];
  const players = entrants.slice(0, -1);
  if (!decks.includes(rules.decks)) return `${title} is not played with ${rules.decks} decks.`;
  if (players.length === 0 || entrants.at(-1)?.seat !== null) {
    return 'The hand does not have its players and then the dealer.';
  }
  const inOrder = players.every(
    ({ seat }, position) => seat !== null && seat < maxPlayers && seat > (players[position - 1]?.seat ?? -1),
  );
  if (!inOrder || new Set(entrants.map(({ playerId }) => playerId)).size < entrants.length) {
    return 'The players are not each in a seat of their own, in seat order.';
  }
  if (players.some(({ startChips }) => !isChips(startChips) || startChips < rules.minBet)) {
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
