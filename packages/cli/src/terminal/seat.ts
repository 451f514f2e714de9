import type { Room, Table } from '@baize/client';
import type { GameId } from '@baize/rules';
import type { TableAddress } from './address.js';
import type { Keyboard } from './keyboard.js';
import { Narrator } from './narrator.js';
import { type Screen, toned } from './screen.js';
import { describeTable } from './table-news.js';
import { isRefusal } from './visit.js';

export interface Wanted {
  url: string;
  game: GameId;
  /** Without it, a table of the player's own. */
  table?: TableAddress | undefined;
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
    private readonly room: Room,
    private readonly wanted: Wanted,
    private readonly screen: Screen,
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
        if (!place.table.seat || place.table.seat.leaving) await place.table.sit();
        return place;
      } catch (error) {
        if (this.wanted.table || !isRefusal(error, 'table_full', 'no_such_table')) throw error;
        place.table.close();
      }
    }
    const table = await (this.wanted.table ? this.#join(this.wanted.table) : this.#open());
    markIdleTimes(table, this.keyboard);
    return (this.#place = { table, narrator: new Narrator(this.room, table, this.screen) });
  }

  async #join({ id, invite }: TableAddress): Promise<Table> {
    const table = await this.room.sit(id, { invite });
    this.screen.say(...describeTable(table.view));
    return table;
  }

  /** With one seat, nobody else can start a hand or a turn clock. */
  async #open(): Promise<Table> {
    const table = await this.room.createTable({ game: this.wanted.game, seats: 1 });
    await table.sit();
    const url = this.room.state.info?.publicUrl ?? this.wanted.url;
    this.screen.say(toned('dim', `Others can watch at ${new URL(`/t/${table.id}`, url).href}`));
    return table;
  }
}
