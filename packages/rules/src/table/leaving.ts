import { games } from '../games/index.js';
import type { Leaving } from '../hand/game.js';
import { programFlag } from '../bot-mark.js';
import type { SeatView, TableView } from './view-types.js';

/** What it does to a player's hand if they leave now. */
export function leavingMeans({ hand, options }: TableView, playerId: string): Leaving | 'now' {
  const position = hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;
  if (!hand || hand.result || position < 0) return 'now';
  return hand.players[position]?.status === 'playing' ? games[options.game].leaving(hand, position) : 'waits';
}

/** The seats as a table draws them. Someone whose seat was freed stays in it while their last hand is shown. */
export const seatsShown = ({ seats, hand }: TableView): (SeatView | null)[] =>
  seats.map((occupant, number) => {
    const player = hand?.players.find(({ seat }) => seat === number);
    if (occupant || !player || seats.some((seat) => seat?.playerId === player.playerId)) return occupant;
    const { playerId, name, bot } = player;
    return {
      playerId,
      name,
      bot,
      ...programFlag(player),
      ready: false,
      seed: '',
      sittingOut: false,
      leaving: 'left',
    };
  });
