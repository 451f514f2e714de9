import type { Salts } from '../seals.js';
import { changePlayer } from './player-change.js';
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

const withSalts = (hand: HandView, salts: Salts | undefined): HandView =>
  salts ? { ...hand, salts: { ...hand.salts, ...salts } } : hand;

/** The hand after one event. An event of a type that this version doesn't know changes nothing. */
export function foldHand(hand: HandView | null, event: HandEvent): HandView | null {
  if (event.type === 'started') return openingView(event);
  if (!hand) return null;
  switch (event.type) {
    case 'round': {
      const players = hand.players.map((player) => (player.bet ? { ...player, bet: 0 } : player));
      return { ...hand, players, round: event.round, ...(hand.caller && { caller: null }) };
    }
    case 'dealt': {
      const { card, salt } = event;
      return withPlayer(
        card && salt ? withSalts(hand, { [card]: salt }) : hand,
        event.position,
        ({ cards, faceDown }) => ({
          cards: [...cards, card],
          faceDown: faceDown + (event.faceDown ? 1 : 0),
        }),
      );
    }
    case 'board':
      return { ...withSalts(hand, event.salts), board: [...(hand.board ?? []), ...event.cards] };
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
    case 'returned':
    case 'status':
      return withPlayer(hand, event.position, (player) => {
        const changed = { ...player };
        changePlayer(changed, event, hand.round);
        return changed;
      });
    case 'revealed':
      return withPlayer(withSalts(hand, event.salts), event.position, ({ cards }) => ({
        cards: [...event.cards, ...cards.slice(event.cards.length)],
        faceDown: 0,
      }));
    case 'ended':
      return { ...hand, turn: null, result: event.result };
    default:
      return hand;
  }
}
