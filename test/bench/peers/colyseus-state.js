// The public state that Colyseus keeps in step with its clients, and how the rules' events change it.
import { pack } from '@colyseus/msgpackr';
import { Decoder, schema } from '@colyseus/schema';

const Player = schema({
  name: 'string',
  ready: 'boolean',
  seed: 'string',
  chips: 'number',
  stake: 'number',
  status: 'string',
  /** One string is cheaper to patch than a list. */
  cards: 'string',
  total: 'number',
  payout: 'number',
});

const TableState = schema({
  players: [Player],
  hands: 'number',
  handId: 'string',
  commitment: 'string',
  serverSeed: 'string',
  round: 'uint8',
  caller: 'uint8',
  lastMove: 'string',
  turnId: 'string',
  turnOf: 'uint8',
  stayMove: 'string',
  mayQuit: 'boolean',
  toBet: 'number',
  deadline: 'float64',
});

export function newState(names) {
  const state = Object.assign(new TableState(), { hands: 0, turnId: '' });
  for (const name of [...names, 'Dealer']) state.players.push(Object.assign(new Player(), { name }));
  return state;
}

/** Touches only the fields that an event changes, so that a patch is as small as it can be. */
export function applyEvent(state, event) {
  const player = state.players[event.position ?? event.seat ?? 0];
  switch (event.type) {
    case 'ready':
      return Object.assign(player, { ready: true, seed: event.seed });
    case 'started':
      state.handId = event.id;
      return event.entrants.forEach(({ startChips: chips }, position) =>
        Object.assign(state.players[position], {
          ready: false,
          chips,
          stake: 0,
          status: 'playing',
          cards: '',
        }),
      );
    case 'round':
      return (state.round = event.round);
    case 'dealt':
      return (player.cards += event.card ?? '??');
    case 'caller':
      return (state.caller = event.position);
    case 'moved':
      return (state.lastMove = event.move);
    case 'bet':
      player.stake += event.amount;
      return (player.chips -= event.amount);
    case 'status':
      return (player.status = event.status);
    case 'revealed':
      return (player.cards = event.cards.join('') + player.cards.slice(2 * event.cards.length));
    case 'turn': {
      const { id, positions, choices, deadline } = event.turn;
      const [{ move, cost, max }] = choices;
      const mayQuit = choices.length > 1;
      const turn = {
        turnId: id,
        turnOf: positions[0],
        stayMove: move,
        mayQuit,
        toBet: cost ?? max,
        deadline,
      };
      return Object.assign(state, turn);
    }
    case 'ended': {
      const { serverSeed, totals, payouts } = event.result;
      Object.assign(state, { serverSeed, turnId: '', hands: state.hands + 1 });
      return payouts.forEach((payout, position) =>
        Object.assign(state.players[position], { payout, total: totals[position] ?? 0 }),
      );
    }
    case 'next':
      return (state.commitment = event.next.commitment);
  }
}

export const MESSAGE = { act: 0, card: 1 };
const ROOM_DATA = Uint8Array.of(13, MESSAGE.act);

export const encodeAction = (action) => Buffer.concat([ROOM_DATA, pack(action)]);
export const newDecoder = () => new Decoder(new TableState());
