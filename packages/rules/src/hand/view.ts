import type { Card } from '../cards.js';
import { saltsOf } from '../seals.js';
import { entrantOf, isHouse } from './roles.js';
import type { HandOpening, HandPlayer, HandView } from './types.js';

export function openingView<Face extends Card | null>(opening: HandOpening): HandView<Face> {
  const { id, number, commitment, clientSeeds, shoe, entrants, blinds } = opening;
  const players = entrants.map((entrant): HandPlayer<Face> => {
    const start = { chips: entrant.startChips, stake: 0, status: 'playing' as const, cards: [], faceDown: 0 };
    return Object.assign(entrantOf(entrant), start, blinds && { bet: 0 });
  });
  const hand = {
    id,
    number,
    commitment,
    clientSeeds,
    shoe,
    players,
    round: 0,
    turn: null,
    steps: [],
    result: null,
  };
  return Object.assign(hand, blinds ? { blinds, board: [], salts: {} } : { caller: null });
}

function viewPlayer(player: HandPlayer, viewerId: string | null): HandPlayer {
  const { playerId, name, seat, bot, startChips, chips, stake, status, faceDown, bet, foldedIn } = player;
  const hidden = playerId !== viewerId || isHouse(player) ? faceDown : 0;
  const cards = player.cards.map((card, index) => (index < hidden ? null : card));
  const view: HandPlayer = { playerId, name, seat, bot, startChips, chips, stake, status, cards, faceDown };
  if (player.program) view.program = true;
  if (bet !== undefined) view.bet = bet;
  if (foldedIn !== undefined) view.foldedIn = foldedIn;
  return view;
}

/** What one viewer may know of a hand. It names each field, so that a new secret stays out by default. */
export function viewHand(hand: HandView, viewerId: string | null): HandView {
  const { id, number, commitment, clientSeeds, shoe, round, turn, steps, result, blinds, board = [] } = hand;
  const players = hand.players.map((player) => viewPlayer(player, viewerId));
  const view: HandView = { id, number, commitment, clientSeeds, shoe, players, round, turn, steps, result };
  if (!blinds) {
    view.caller = hand.caller;
    return view;
  }
  const salts = saltsOf(hand.salts, board);
  for (const { cards } of players) Object.assign(salts, saltsOf(hand.salts, cards));
  return Object.assign(view, { blinds, board, salts });
}
