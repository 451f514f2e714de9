import type { Card } from '../cards.js';
import { invariant, itemAt, sum } from '../invariant.js';
import type { Pot } from '../pots.js';
import { dealerOf, isHouse, isPerson } from './roles.js';
import type {
  Choice,
  Hand,
  HandEvent,
  HandPlayer,
  HandResult,
  HandRules,
  Outcome,
  Status,
  StopReason,
} from './types.js';

/** A face-down card, for its owner alone, and the place of its `dealt` event. */
export interface Secret {
  eventIndex: number;
  playerId: string;
  card: Card;
}

/** Where a hand reports what happens. The events are public: a hidden card is only ever in `secrets`. */
export interface Report {
  events: { push(event: HandEvent): number; length: number };
  secrets: Secret[];
}

/** The dealer's actions, which games are written in. Each changes the hand and reports it. */
export class Play {
  constructor(
    readonly hand: Hand,
    readonly rules: HandRules,
    readonly report: Report,
  ) {}

  get dealer(): number {
    return dealerOf(this.hand);
  }

  player(position: number): HandPlayer<Card> {
    return itemAt(this.hand.players, position);
  }

  /** The positions that pass a test, in the order of play. */
  positions(test: (player: HandPlayer<Card>) => boolean): number[] {
    const found: number[] = [];
    this.hand.players.forEach((player, position) => test(player) && found.push(position));
    return found;
  }

  nextRound(): void {
    this.hand.round += 1;
    this.hand.caller = null;
    this.hand.bet = 0;
    this.report.events.push({ type: 'round', round: this.hand.round });
  }

  deal(position: number): void {
    this.report.events.push({ type: 'dealt', position, card: this.draw(position) });
  }

  dealFaceDown(position: number): void {
    const player = this.player(position);
    invariant(player.faceDown === player.cards.length, 'face-down cards are dealt first');
    player.faceDown += 1;
    const { events, secrets } = this.report;
    const card = this.draw(position);
    if (isPerson(player)) {
      secrets.push({ eventIndex: events.length, playerId: player.playerId, card });
    }
    events.push({ type: 'dealt', position, card: null, faceDown: true });
  }

  reveal(position: number): void {
    const player = this.player(position);
    this.report.events.push({ type: 'revealed', position, cards: player.cards.slice(0, player.faceDown) });
    player.faceDown = 0;
  }

  nameCaller(position: number, card: Card): void {
    this.hand.caller = { position, card };
    this.report.events.push({ type: 'caller', position, card });
  }

  bet(position: number, amount: number): void {
    const player = this.player(position);
    player.stake += amount;
    if (!isHouse(player)) player.chips -= amount;
    this.report.events.push({ type: 'bet', position, amount });
  }

  setStatus(position: number, status: Status): void {
    this.player(position).status = status;
    this.report.events.push({ type: 'status', position, status });
  }

  /** Opens a turn. The table announces it once it knows the deadline. */
  ask(positions: number[], choices: Choice[]): void {
    this.hand.turnCount += 1;
    this.hand.turn = { id: `${this.hand.number}.${this.hand.turnCount}`, positions, choices, deadline: null };
  }

  finish(totals: (number | null)[], payouts: number[], pots: Pot[] = []): void {
    const outcomes = this.hand.players.map(({ stake, status }, position): Outcome | null => {
      if (status === 'out') return null;
      const net = itemAt(payouts, position) - stake;
      return net > 0 ? 'win' : net < 0 ? 'lose' : 'draw';
    });
    invariant(sum(payouts) === sum(this.hand.players.map(({ stake }) => stake)), 'the pot is paid in full');
    this.end({ serverSeed: this.hand.serverSeed, stopped: null, totals, payouts, outcomes, pots });
  }

  stop(reason: StopReason): void {
    const { players, serverSeed } = this.hand;
    const nothing = players.map(() => null);
    const payouts = players.map(({ stake }) => stake);
    this.end({ serverSeed, stopped: reason, totals: nothing, payouts, outcomes: nothing, pots: [] });
  }

  private draw(position: number): Card {
    const card = itemAt(this.hand.deck, this.hand.dealtCount++);
    this.player(position).cards.push(card);
    return card;
  }

  private end(result: HandResult): void {
    this.hand.turn = null;
    this.hand.result = result;
    this.report.events.push({ type: 'ended', result });
  }
}
