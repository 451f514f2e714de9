import { games } from '../games/index.js';
import type { Game } from '../hand/game.js';
import { Play, type Secret } from '../hand/play.js';
import type { HandRecord } from '../hand/record.js';
import { copyTable } from './copy.js';
import type { Asker } from './offers.js';
import type { TableSwitches } from './options.js';
import { stackOf } from './stacks.js';
import type { Transfer } from './transfers.js';
import type { CloseReason, Person, Seat, TableContext, TableEvent, FullTable } from './types.js';
import { viewSeat } from './view.js';

/** Someone has shown their cards after a hand, whose stored record should now say so. */
export interface Shown {
  handId: string;
  playerId: string;
}

/** A table while one command is applied: a private copy of its state, and what has happened so far. */
export class Draft {
  readonly state: FullTable;
  readonly events: TableEvent[] = [];
  readonly secrets: Secret[] = [];
  /** Into and out of stacks. */
  readonly transfers: Transfer[] = [];
  record: HandRecord | null = null;
  shown: Shown | null = null;
  /** The hand in play, if there is one. */
  play: Play | null = null;
  /** Whether the hand has been told the balances. From then on it knows better: they lack this command's bets. */
  hasReadChips = false;

  constructor(
    readonly before: FullTable,
    readonly context: TableContext,
  ) {
    this.state = copyTable(before);
    const { hand } = this.state;
    if (hand && !hand.result) this.play = new Play(hand, before.options, this);
  }

  get game(): Game {
    return games[this.state.options.game];
  }

  /** What someone has to bet with: their balance, or their stack. */
  chipsOf(playerId: string): number {
    return stackOf(this.state, playerId) ?? this.context.chipsOf(playerId);
  }

  asker({ playerId }: Person): Asker {
    const { state, context } = this;
    return {
      playerId,
      removed: state.barred.includes(playerId),
      now: context.now,
      balanceOf: this.balanceOf,
    };
  }

  readonly balanceOf = (playerId: string): number => this.context.chipsOf(playerId);

  seatOf(playerId: string): Seat | null {
    return this.state.seats.find((seat) => seat?.playerId === playerId) ?? null;
  }

  numberOf(seat: Seat): number {
    return this.state.seats.indexOf(seat);
  }

  changeSeat(seat: Seat, change: Partial<Seat>): void {
    Object.assign(seat, change);
    this.events.push({ type: 'seatChanged', seat: this.numberOf(seat), occupant: viewSeat(seat) });
  }

  close(reason: CloseReason): void {
    this.state.closed = reason;
    this.events.push({ type: 'closed', reason });
  }

  configure(change: Partial<TableSwitches> & { paused?: boolean }): null {
    const { state } = this;
    const { options } = state;
    const { chat = options.chat, spectators = options.spectators, hints = options.hints } = change;
    const paused = change.paused ?? state.paused;
    // Waiting out a pause is not idling.
    if (paused !== state.paused) for (const seat of people(state)) seat.activeAt = this.context.now;
    state.paused = paused;
    state.options = { ...options, chat, spectators, hints };
    this.events.push({ type: 'configured', paused, chat, spectators, hints });
    return null;
  }
}

export const occupied = (state: FullTable): Seat[] => state.seats.filter((seat) => seat !== null);

/** The seated who are not bots. */
export const people = (state: FullTable): Seat[] =>
  state.seats.filter((seat): seat is Seat => seat !== null && !seat.bot);

/** A private table before its first hand: the invitations are out, and friends may be a while. */
export const awaitsGuests = ({ options, hand }: FullTable): boolean => options.private && hand === null;

export const isInPlay = ({ hand }: FullTable, { playerId }: Seat): boolean =>
  hand !== null && !hand.result && hand.players.some((player) => player.playerId === playerId);
