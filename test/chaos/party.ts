import { setTimeout as sleep } from 'node:timers/promises';
import type { Decision, Room, Table } from '@baize/client';
import type { TableRequest } from '@baize/rules';
import { LIMITS } from './cluster.js';
import type { Dice } from './dice.js';

/** A party plays this many hands and reads their records even in a short run, or a leak could go unseen. */
export const MIN_HANDS = 10;
const HANDS_PER_TABLE = 25;
const LOW_STACK = 50;
const MAX_THINK_MS = 10;

export async function decideByDice(dice: Dice, { choices }: Decision) {
  await sleep(dice.below(MAX_THINK_MS));
  const { move, min, max } = dice.below(4) === 0 ? dice.pick(choices) : choices[0];
  return max ? { move, amount: dice.between(min, max) } : { move };
}

/** Runs steps that leave a table empty for a moment. Gives null if a fault drew that out until the table rightly closed. */
async function unlessAbandoned<Result>(steps: () => Promise<Result>): Promise<Result | null> {
  const startedAt = performance.now();
  try {
    return await steps();
  } catch (error) {
    if (error.code === 'no_such_table' && performance.now() - startedAt >= LIMITS.emptyTableMs) return null;
    throw error;
  }
}

/** Some players and a spectator who stay together. They play hand after hand, and now and then move to a new table. */
export class Party {
  /** Each hand as each player's own client showed it: `{ handId, account, purse, stake, payout, check, fetched }`. */
  readonly told = [];
  hands = 0;
  lastHandAt = performance.now();
  stopping = false;
  #watched: Table | undefined;
  #tables: Table[] = [];
  #step = '';

  constructor(
    readonly players: Room[],
    readonly spectator: Room,
    readonly options: TableRequest,
    readonly hasBot: boolean,
    private readonly dice: Dice,
  ) {}

  get whereabouts(): string {
    const { seats, next, hand } = this.#watched?.view ?? {};
    const links = [...this.players, this.spectator].map(({ state }) => state.status);
    const views = this.#tables.map(({ view }) => [view.hand?.number, view.hand?.turn?.id, view.next?.number]);
    const seen = { step: this.#step, links, views, seats, next, turn: hand?.turn };
    return `a table of ${this.options.game}: ${JSON.stringify(seen)}`;
  }

  async play() {
    while (!this.stopping) {
      const tables = await unlessAbandoned(() => this.#sitDown());
      if (!tables) continue;
      const watched = (this.#watched = await this.spectator.watch(tables[0].id));
      await this.#playAt((this.#tables = tables));
      for (const table of [...tables, watched]) table.close();
    }
  }

  async #sitDown() {
    const opened = await this.players[0].createTable(this.options);
    if (this.hasBot) await opened.addBot();
    return Promise.all(this.players.map((player) => player.sit(opened.id)));
  }

  async #playAt(tables: Table[]) {
    for (let count = 0; count < HANDS_PER_TABLE && !this.stopping; count++) {
      this.#step = 'between hands';
      await Promise.all(tables.map((table, index) => this.#topUp(table, this.players[index])));
      if ((await unlessAbandoned(() => this.#fidget(tables))) === null) return;
      this.#step = 'playing';
      await Promise.all(tables.map((table, index) => this.#playHand(table, this.players[index])));
      this.hands += 1;
      this.lastHandAt = performance.now();
    }
    await Promise.all(tables.map((table) => table.leave()));
  }

  /** A move names its turn, and so is refused if it comes twice. These commands have only their ids to save them. */
  async #fidget(tables: Table[]) {
    const table = this.dice.pick(tables);
    const roll = this.dice.below(8);
    if (roll === 0) {
      // At hold'em someone who sits down among others may have to wait a hand, and these all play every hand.
      const leavers = this.options.game === 'holdem' ? tables : [table];
      for (const each of leavers) await each.leave();
      for (const each of leavers) await each.sit();
    }
    if (roll === 1) await table.sitOut().then(() => table.ready());
    if (roll === 2) {
      await table.configure({ hints: !table.view.options.hints }).catch((error) => {
        if (error.code !== 'not_host') throw error;
      });
    }
  }

  async #topUp(table: Table, { state }: Room) {
    const { stack } = table.view.seats.find((seat) => seat?.playerId === state.account.id);
    if (stack < LOW_STACK) await table.topUp();
  }

  /** What someone may show, and what the hand's record then gives away to a player and to a spectator. */
  async #afterHoldem(table: Table, player: Room, id: string) {
    if (this.dice.below(8) === 0 && table.view.hand.id === id) {
      await table.show().catch((error) => {
        if (!['wrong_hand', 'illegal_move'].includes(error.code)) throw error;
      });
    }
    if (this.hands >= MIN_HANDS && this.dice.below(4) > 0) return [];
    const reader = this.dice.pick([player, this.spectator]);
    // A fault may cut the request off, and it is not worth asking again.
    const record = await reader.request('GET /api/hands/:id', { id }).catch(() => null);
    return [{ viewer: reader.state.account?.id ?? '', text: JSON.stringify(record) }];
  }

  async #playHand(table: Table, player: Room) {
    const account = player.state.account.id;
    const { id, players, result } = await table.playHand((decision) => decideByDice(this.dice, decision));
    const position = players.findIndex(({ playerId }) => playerId === account);
    const { stake } = players[position];
    const { check } = table.state;
    const isHoldem = this.options.game === 'holdem';
    const purse = isHoldem ? `stack:${table.id}:${account}` : account;
    const fetched = isHoldem ? await this.#afterHoldem(table, player, id) : [];
    this.told.push({ handId: id, account, purse, stake, payout: result.payouts[position], check, fetched });
  }
}
