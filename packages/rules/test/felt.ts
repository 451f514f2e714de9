import { createHash } from 'node:crypto';
import {
  dealCards,
  freshCards,
  legalMoves,
  nextDeadline,
  openTable,
  resolveOptions,
  stepTable,
  viewTable,
} from '../src/index.js';

export const TIMING = {
  nextHandPauseMs: 5000,
  idleSeatMs: 120_000,
  emptyTableMs: 60_000,
  botDelayMs: 800,
  hostAwayMs: 30_000,
};

const person = (playerId) => ({ playerId, name: playerId });
export const hex = (text, digits = 64) => createHash('sha256').update(text).digest('hex').slice(0, digits);

/** Numbers in [0, 1) that depend on the seed alone (a linear congruential generator's high bits). */
export function seededRandom(seed) {
  let state = parseInt(hex(String(seed), 8), 16);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A table with a clock, a ledger and seeds of its own, standing in for the server. Its host is `p0`. */
export class Felt {
  now = 1_000_000;
  balances = { house: 0 };
  records = [];
  events = [];
  state;
  #decks = [];
  #seeds = 0;
  #hands = 0;

  constructor(
    request,
    readonly salt = 'felt',
  ) {
    const resolved = resolveOptions(request, 1_000_000);
    if (!resolved.ok) throw new Error(resolved.message);
    this.state = openTable('felt', resolved.options, person('p0'), this.context);
  }

  /** Seats `p0`, `p1`, ... with these chips. */
  static seated(request, chips, salt = undefined) {
    const felt = new Felt(request, salt);
    chips.forEach((amount, index) => felt.join(`p${index}`, amount));
    return felt;
  }

  get context() {
    return {
      now: this.now,
      isoTime: () => new Date(this.now).toISOString(),
      timing: TIMING,
      chipsOf: (playerId) => this.balances[playerId] ?? 0,
      freshSeed: () => hex(`${this.salt} ${this.#seeds++}`),
      freshHandId: () => `hand${++this.#hands}`,
      dealCards: (deal, count) => this.cardsFor(deal, count),
    };
  }

  cardsFor(deal, count) {
    const stacked = this.#decks.shift();
    return stacked ? [...stacked, ...freshCards(1)].slice(0, count) : dealCards(deal, count);
  }

  get hand() {
    return this.state.hand;
  }

  get deadline() {
    return nextDeadline(this.state, TIMING);
  }

  /** The ids of those who are asked. */
  get asked() {
    return this.hand?.turn?.positions.map((position) => this.hand.players[position].playerId) ?? [];
  }

  /** One field of each player in the hand, the dealer last. */
  each(field) {
    return this.hand.players.map((player) => player[field]);
  }

  seat(playerId) {
    return this.state.seats.find((seat) => seat?.playerId === playerId) ?? null;
  }

  view(playerId = null) {
    return viewTable(this.state, playerId);
  }

  choices(playerId) {
    return legalMoves(this.view(playerId), playerId, this.balances[playerId]);
  }

  /** A change of balance away from this table. */
  setChips(playerId, chips) {
    this.balances.house -= chips - (this.balances[playerId] ?? 0);
    this.balances[playerId] = chips;
  }

  step(command) {
    const step = stepTable(this.state, command, this.context);
    // Like the server, this stores nothing for a command without events.
    if (!step.ok || step.events.length === 0) return step;
    this.state = step.state;
    this.events.push(...step.events);
    if (step.record) this.records.push(step.record);
    for (const { from, to, amount } of step.transfers) {
      this.balances[from] = (this.balances[from] ?? 0) - amount;
      this.balances[to] = (this.balances[to] ?? 0) + amount;
    }
    return step;
  }

  try(playerId, type, fields = {}) {
    return this.step({ type, ...fields, by: person(playerId) });
  }

  do(playerId, type, fields = {}) {
    const step = this.try(playerId, type, fields);
    if (!step.ok) throw new Error(`${playerId} could not ${type}: ${step.message}`);
    return step;
  }

  join(playerId, chips = 100) {
    this.setChips(playerId, chips);
    return this.do(playerId, 'sit');
  }

  ready(playerId) {
    const handNumber = this.state.next.number;
    return this.do(playerId, 'ready', { handNumber, seed: hex(`${playerId} ${handNumber}`, 32) });
  }

  /** Everyone gets ready, which deals: these cards if given, else the real ones. */
  deal(deck = undefined) {
    if (deck) this.#decks.push(deck.split(' '));
    for (const seat of this.state.seats) if (seat && !seat.bot) this.ready(seat.playerId);
    return this;
  }

  tryMove(playerId, move, amount = undefined) {
    return this.try(playerId, 'move', { turn: this.hand.turn?.id, move, amount });
  }

  move(playerId, move, amount = undefined) {
    return this.do(playerId, 'move', { turn: this.hand.turn?.id, move, amount });
  }

  /** Makes moves written as in `p0 call 10, p1 follow`. */
  play(moves) {
    for (const [playerId, move, amount] of moves.split(', ').map((words) => words.split(' '))) {
      this.move(playerId, move, amount && Number(amount));
    }
    return this;
  }

  /** Ends the hand in play; by default each person takes their first choice, at its least amount. */
  playOut(decide = ([{ move, min }]) => ({ move, amount: min })) {
    while (this.hand.turn) {
      const playerId = this.asked.find((id) => !this.seat(id).bot);
      if (!playerId) {
        this.wait();
        continue;
      }
      const { move, amount } = decide(this.choices(playerId), playerId);
      this.move(playerId, move, amount);
    }
    return this;
  }

  /** Lets time pass, by default up to the table's next deadline. */
  wait(ms = Math.max(0, this.deadline - this.now)) {
    this.now += ms;
    return this.step({ type: 'tick' });
  }
}
