import { isHouse } from './roles.js';
import type { HandEvent, HandPlayer, HandView, MoveStep } from './types.js';
import { openingView } from './view.js';

const withPlayer = (
  hand: HandView,
  position: number,
  change: (player: HandPlayer) => Partial<HandPlayer>,
): HandView => ({
  ...hand,
  players: hand.players.map((player, index) =>
    index === position ? { ...player, ...change(player) } : player,
  ),
});

/** The hand after one event. An event of a type that this version doesn't know changes nothing. */
export function foldHand(hand: HandView | null, event: HandEvent): HandView | null {
  if (event.type === 'started') return openingView(event);
  if (!hand) return null;
  switch (event.type) {
    case 'round':
      return { ...hand, round: event.round, caller: null };
    case 'dealt':
      return withPlayer(hand, event.position, ({ cards, faceDown }) => ({
        cards: [...cards, event.card],
        faceDown: faceDown + (event.faceDown ? 1 : 0),
      }));
    case 'caller':
      return { ...hand, caller: { position: event.position, card: event.card } };
    case 'turn':
      return { ...hand, turn: event.turn };
    case 'moved': {
      const step: MoveStep = { position: event.position, move: event.move };
      if (event.amount !== undefined) step.amount = event.amount;
      if (event.cause) step.cause = event.cause;
      const positions = hand.turn?.positions.filter((position) => position !== event.position) ?? [];
      const turn = hand.turn && positions.length > 0 ? { ...hand.turn, positions } : null;
      return { ...hand, turn, steps: [...hand.steps, step] };
    }
    case 'chips': {
      const { position, chips } = event;
      return {
        ...withPlayer(hand, position, () => ({ chips })),
        steps: [...hand.steps, { position, chips }],
      };
    }
    case 'bet':
      return withPlayer(hand, event.position, (player) => ({
        stake: player.stake + event.amount,
        chips: isHouse(player) ? player.chips : player.chips - event.amount,
      }));
    case 'status':
      return withPlayer(hand, event.position, () => ({ status: event.status }));
    case 'revealed':
      return withPlayer(hand, event.position, ({ cards }) => ({
        cards: [...event.cards, ...cards.slice(event.cards.length)],
        faceDown: 0,
      }));
    case 'ended':
      return { ...hand, turn: null, result: event.result };
    default:
      return hand;
  }
}
