import { type GameId, games, type HandView } from '@baize/rules';

const lists = new Intl.ListFormat('en-GB');

export const listOf = (names: string[]): string =>
  lists.format(names.map((name, index) => (index > 0 && name === 'You' ? 'you' : name)));
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Why a finished hand ended as it did for one player. */
export const reasonAt = (game: GameId, hand: HandView, position: number): string =>
  capitalised(games[game].explain(hand, position)).replace(/-(?=\d)/g, '−');

export const positionOf = (hand: HandView | null, playerId: string | null): number =>
  hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;

export function nameAt(hand: HandView, position: number, viewerId: string | null): string {
  const player = hand.players[position];
  return player?.playerId === viewerId ? 'You' : (player?.name ?? '');
}

/** "Ann calls", "You call", "Ann and Bo share". */
export function theyDo(hand: HandView, positions: number[], viewerId: string | null, verb: string): string {
  const names = positions.map((position) => nameAt(hand, position, viewerId));
  const isPlural = positions.length > 1 || positions[0] === positionOf(hand, viewerId);
  return `${listOf(names)} ${verb}${isPlural ? '' : 's'}`;
}
