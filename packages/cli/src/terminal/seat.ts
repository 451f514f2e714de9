import type { Table } from '@baize/client';
import type { GameId } from '@baize/rules';
import type { TableAddress } from './address.js';
import { presentations } from './games/index.js';
import type { Keyboard } from './keyboard.js';
import { Narrator } from './narrator.js';
import { affordMinimum, type Sitter } from './refill.js';
import { toned } from './screen.js';
import { Farewell } from './stop.js';
import { describeTable } from './table-news.js';
import { isRefusal } from './visit.js';

export interface Wanted {
  url: string;
  game: GameId;
  /** Without it, a table of the player's own. */
  table?: TableAddress | undefined;
  /** Without it, the most that is allowed and affordable. */
  buyIn?: number | undefined;
}

export interface Place {
  table: Table;
  narrator: Narrator;
}

/** Tells the keyboard when no question is coming. */
export function markIdleTimes(table: Table, keyboard: Keyboard): void {
  const mark = () => {
    keyboard.idle = table.view.next ? table.seat?.ready === true : table.choices.length === 0;
  };
  table.on('change', mark);
  mark();
}

/** The player's seat, which is taken again if it was lost while a question waited. */
export class Seat {
  #place: Place | null = null;
  #taking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sitter: Sitter,
    private readonly wanted: Wanted,
    private readonly keyboard: Keyboard,
  ) {}

  take(): Promise<Place> {
    const taking = this.#take();
    this.#taking = taking.catch(() => undefined);
    return taking;
  }

  /** Waits for a seat that is just being taken, so that none is left behind. */
  async leave(): Promise<void> {
    await this.#taking;
    if (this.#place && !this.#place.table.state.ended) await this.#place.table.leave();
  }

  async #take(): Promise<Place> {
    const place = this.#place;
    if (place && !place.table.state.ended) {
      try {
        if (!place.table.seat || place.table.seat.leaving) await this.#sitAt(place.table);
        return place;
      } catch (error) {
        if (this.wanted.table || !isRefusal(error, 'table_full', 'no_such_table')) throw error;
        place.table.close();
      }
    }
    const table = await (this.wanted.table ? this.#join(this.wanted.table) : this.#open());
    const stack = table.seat?.stack;
    if (stack !== undefined) this.sitter.screen.say(`Your stack at this table is ${stack}.`);
    markIdleTimes(table, this.keyboard);
    return (this.#place = { table, narrator: new Narrator(this.sitter.room, table, this.sitter.screen) });
  }

  /** A seat that is bought takes a balance, for which a refill is offered. */
  async #buyIn<Result>(tableId: string, sit: (buyIn?: number) => Promise<Result>): Promise<Result> {
    const { buyIn } = this.wanted;
    try {
      return await sit(buyIn);
    } catch (error) {
      if (!isRefusal(error, 'not_enough_chips') || typeof error.params.min !== 'number') throw error;
      if (!(await affordMinimum(this.sitter, error.params.min, tableId))) throw new Farewell(0);
      return sit(buyIn);
    }
  }

  #sitAt(table: Table): Promise<void> {
    return this.#buyIn(table.id, (buyIn) => table.sit(undefined, { buyIn }));
  }

  async #join({ id, invite }: TableAddress): Promise<Table> {
    const table = await this.#buyIn(id, (buyIn) => this.sitter.room.sit(id, { invite, buyIn }));
    this.sitter.screen.say(...describeTable(table.view));
    return table;
  }

  /** With no seat for another person, nobody else can start a hand or a turn clock. */
  async #open(): Promise<Table> {
    const { room, screen } = this.sitter;
    const { game } = this.wanted;
    const { bots } = presentations[game];
    const table = await room.createTable({ game, seats: 1 + bots });
    await this.#sitAt(table);
    for (let added = 0; added < bots; added++) await table.addBot();
    const url = room.state.info?.publicUrl ?? this.wanted.url;
    if (bots > 0) screen.say(...describeTable(table.view));
    screen.say(toned('dim', `Others can watch at ${new URL(`/t/${table.id}`, url).href}`));
    return table;
  }
}
