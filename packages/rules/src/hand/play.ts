import type { Card } from '../cards.js';
import { invariant, itemAt, sum } from '../invariant.js';
import type { Pot } from '../pots.js';
import { saltsOf } from '../seals.js';
import { changePlayer, type PlayerEvent } from './player-change.js';
import { dealerOf, isPerson } from './roles.js';
import type {
  Choice,
  ForcedBet,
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
  /** What opens the card's seal. */
  salt?: string;
}

/** Where a hand reports what happens. The events are public: a hidden card is only ever in `secrets`. */
export interface Report {
  events: { push(event: HandEvent): number; length: number };
  secrets: Secret[];
}

/** The dealer's actions, which games are written in. Each changes the hand and reports it. */
export class Play<Rules extends HandRules = HandRules> {
  constructor(
    readonly hand: Hand,
    readonly rules: Rules,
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
    if (this.hand.caller) this.hand.caller = null;
    this.hand.bet = 0;
    for (const player of this.hand.players) if (player.bet) player.bet = 0;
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
      const salt = this.hand.salts?.[card];
      secrets.push({ eventIndex: events.length, playerId: player.playerId, card, ...(salt && { salt }) });
    }
    events.push({ type: 'dealt', position, card: null, faceDown: true });
  }

  dealBoard(count: number): void {
    const { hand } = this;
    const cards = hand.deck.slice(hand.dealtCount, (hand.dealtCount += count));
    invariant(cards.length === count, 'the deck holds the board');
    hand.board = [...(hand.board ?? []), ...cards];
    this.report.events.push({ type: 'board', cards, salts: saltsOf(hand.salts, cards) });
  }

  reveal(position: number): void {
    const player = this.player(position);
    const { salts } = this.hand;
    const cards = player.cards.slice(0, player.faceDown);
    this.report.events.push({
      type: 'revealed',
      position,
      cards,
      ...(salts && { salts: saltsOf(salts, cards) }),
    });
    player.faceDown = 0;
  }

  nameCaller(position: number, card: Card): void {
    this.hand.caller = { position, card };
    this.report.events.push({ type: 'caller', position, card });
  }

  bet(position: number, amount: number, forced?: ForcedBet): void {
    this.change(forced ? { type: 'bet', position, amount, forced } : { type: 'bet', position, amount });
  }

  /** Gives back what nobody matched. */
  returnBet(position: number, amount: number): void {
    this.change({ type: 'returned', position, amount });
  }

  setStatus(position: number, status: Status): void {
    this.change({ type: 'status', position, status });
  }

  /** Opens a turn. The table announces it once it knows the deadline. */
  ask(positions: number[], choices: Choice[]): void {
    this.hand.turnCount += 1;
    this.hand.turn = { id: `${this.hand.number}.${this.hand.turnCount}`, positions, choices, deadline: null };
  }

  /** Opens a turn whose choices the game has fitted to this player's chips. */
  askExactly(position: number, choices: Choice[]): void {
    this.ask([position], choices);
    if (this.hand.turn) this.hand.turn.exact = true;
  }

  finish({ totals, payouts, pots = [] }: Pick<HandResult, 'totals' | 'payouts'> & { pots?: Pot[] }): void {
    const outcomes = this.hand.players.map(({ stake, status }, position): Outcome | null => {
      if (status === 'out') return null;
      const net = itemAt(payouts, position) - stake;
      return net > 0 ? 'win' : net < 0 || status === 'folded' ? 'lose' : 'draw';
    });
    invariant(sum(payouts) === sum(this.hand.players.map(({ stake }) => stake)), 'the pot is paid in full');
    this.end({
      serverSeed: this.hand.serverSeed,
      stopped: null,
      ...(totals && { totals }),
      payouts,
      outcomes,
      pots,
    });
  }

  stop(reason: StopReason): void {
    const { players, serverSeed, blinds } = this.hand;
    const nothing = players.map(() => null);
    const payouts = players.map(({ stake }) => stake);
    this.end({
      serverSeed,
      stopped: reason,
      ...(!blinds && { totals: nothing }),
      payouts,
      outcomes: nothing,
      pots: [],
    });
  }

  private change(event: PlayerEvent): void {
    changePlayer(this.player(event.position), event, this.hand.round);
    this.report.events.push(event);
  }

  private draw(position: number): Card {
    const card = itemAt(this.hand.deck, this.hand.dealtCount++);
    this.player(position).cards.push(card);
    return card;
  }

  private end(result: HandResult): void {
    const { hand } = this;
    if (hand.seals) {
      // The seals are now published, and the cards that were not dealt are forgotten.
      result.seals = hand.seals;
      delete hand.seals;
      hand.deck = hand.deck.slice(0, hand.dealtCount);
      hand.salts = saltsOf(hand.salts, hand.deck);
    }
    hand.turn = null;
    hand.result = result;
    this.report.events.push({ type: 'ended', result });
  }
}
