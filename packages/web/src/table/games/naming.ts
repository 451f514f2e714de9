import { type GameId, games, type HandStep, type HandView, type Move } from '@baize/rules';
import { isolate } from '../../design/isolate.js';

type MoveStep = Extract<HandStep, Move>;

const lists = new Intl.ListFormat('en-GB');

export const listOf = (names: string[]): string =>
  lists.format(names.map((name, index) => (index > 0 && name === 'You' ? 'you' : name)));
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Why the table made a player's latest move, if they did not make it themselves. */
export const causeAt = ({ steps }: HandView, position: number): MoveStep['cause'] =>
  steps.findLast((step): step is MoveStep => 'move' in step && step.position === position)?.cause;

/** Someone can be dealt in and then stake all that they have at another table. */
export const hadNoChips = (hand: HandView, position: number): boolean =>
  hand.players[position]?.stake === 0 &&
  (hand.players[position].status === 'allIn' || causeAt(hand, position) === 'broke');

/** Why a finished hand ended as it did for one player. */
export function reasonAt(game: GameId, hand: HandView, position: number): string {
  if (hadNoChips(hand, position)) return 'Had too few chips left to bet';
  const reason = games[game].explain(hand, position).replace(/-(?=\d)/g, '−');
  return causeAt(hand, position) === 'timeout' ? `Out of time: ${reason}` : capitalised(reason);
}

export const positionOf = (hand: HandView | null, playerId: string | null): number =>
  hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;

export function nameAt(hand: HandView, position: number, viewerId: string | null): string {
  const player = hand.players[position];
  return player?.playerId === viewerId ? 'You' : isolate(player?.name ?? '');
}

/** "Ann calls", "You call", "Ann and Bo share". */
export function theyDo(hand: HandView, positions: number[], viewerId: string | null, verb: string): string {
  const names = positions.map((position) => nameAt(hand, position, viewerId));
  const isPlural = positions.length > 1 || positions[0] === positionOf(hand, viewerId);
  return `${listOf(names)} ${verb}${isPlural ? '' : 's'}`;
}
