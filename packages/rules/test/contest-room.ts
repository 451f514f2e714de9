import {
  contestDeadline,
  currentTableIds,
  dealCards,
  directionsDue,
  legalMoves,
  nextDeadline,
  openContest,
  openContestTable,
  reportOf,
  resolveContestOptions,
  standingsOf,
  stepContest,
  stepTable,
  viewContest,
} from '../src/index.js';
import { hex, seededRandom, TIMING as TABLE_TIMING } from './felt.js';

export const TIMING = { ...TABLE_TIMING, contestBreakMs: 5000, contestWaitMs: 3_600_000 };
export const person = (playerId) => ({ playerId, name: playerId });

/** A contest and its tables with a clock and seeds of their own, standing in for the server. Its host is `host`. */
export class ContestRoom {
  now = 1_000_000;
  state;
  /** The open tables, and the reports of all that there have been. */
  tables = new Map();
  reports = new Map();
  records = [];
  /** Each round's `TableOpening`s. */
  rounds = [];
  /** Sees each stored step of a table. */
  onTableStep = () => undefined;
  /** Whether directions reach a table. Those that don't are due again at the contest's next step. */
  isHeard = () => true;
  #count = 0;
  #decks = [];

  constructor(request, entrants = 0, seed = 'contest') {
    this.random = seededRandom(seed);
    this.seed = seed;
    const resolved = resolveContestOptions(request, 10_000);
    if (!resolved.ok) throw new Error(resolved.message);
    this.state = openContest({ id: 'c', code: 'CODE' }, resolved.options, person('host'), this.context);
    for (let index = 0; index < entrants; index++) this.do(`p${index}`, 'enter');
  }

  get progress() {
    const ids = this.state ? currentTableIds(this.state) : [];
    return new Map(ids.map((id) => [id, { report: this.reports.get(id), closed: !this.tables.has(id) }]));
  }

  get context() {
    const { now, progress } = this;
    return {
      ...{ now, progress, timing: TIMING, isoTime: () => new Date(now).toISOString() },
      randomBelow: (bound) => Math.floor(this.random() * bound),
      chipsOf: () => {
        throw new Error('A contest read a balance');
      },
      freshSeed: () => hex(`${this.seed} ${this.#count++}`),
      freshHandId: () => `hand${this.#count++}`,
      dealCards: (deal, count) => [...(this.#decks.shift() ?? []), ...dealCards(deal, count)].slice(0, count),
    };
  }

  get standings() {
    return standingsOf(this.state, this.progress);
  }

  line(playerId) {
    return this.standings.find((line) => line.playerId === playerId);
  }

  view(playerId = null) {
    return viewContest(this.state, this.progress, playerId, { offset: 0, limit: 10 });
  }

  tableOf(playerId) {
    return [...this.tables.values()].find(({ seats }) => seats.some((seat) => seat?.playerId === playerId));
  }

  stackDeck(cards) {
    this.#decks.push(cards.split(' '));
  }

  step(command) {
    const step = stepContest(this.state, command, this.context);
    if (!step.ok) return step;
    this.state = step.state;
    if (step.openings.length > 0) this.rounds.push(step.openings);
    for (const opening of step.openings) {
      const table = openContestTable(opening, this.context);
      this.tables.set(table.id, table);
      this.reports.set(table.id, reportOf(table));
    }
    for (const { tableId, directions } of this.state ? directionsDue(this.state, this.progress, TIMING) : [])
      if (this.isHeard()) this.stepTable(tableId, { type: 'direct', directions });
    return step;
  }

  try(playerId, type, fields = {}) {
    return this.step({ type, by: person(playerId), ...fields });
  }

  do(playerId, type, fields = {}) {
    const step = this.try(playerId, type, fields);
    if (!step.ok) throw new Error(`${playerId} could not ${type}: ${step.message}`);
    return this;
  }

  stepTable(tableId, command) {
    const before = this.tables.get(tableId);
    const step = stepTable(before, command, this.context);
    if (!step.ok || step.events.length === 0) return step;
    this.onTableStep(step, before);
    if (step.record) this.records.push(step.record);
    if (step.record || command.type === 'direct') this.reports.set(tableId, reportOf(step.state));
    if (step.state.closed) this.tables.delete(tableId);
    else this.tables.set(tableId, step.state);
    return step;
  }

  atTable(playerId, type, fields = {}) {
    return this.stepTable(this.tableOf(playerId).id, { type, by: person(playerId), ...fields });
  }

  /** Gets ready or moves, if either is open to the player, and says whether it was. */
  act(playerId, decide = ([{ move, min }]) => ({ move, amount: min })) {
    const table = this.tableOf(playerId);
    const seat = table?.seats.find((each) => each?.playerId === playerId);
    const choices = table ? legalMoves(table, playerId) : [];
    if (choices.length > 0)
      return this.atTable(playerId, 'move', { turn: table.hand.turn.id, ...decide(choices) }).ok;
    return Boolean(
      seat &&
      table.next &&
      !seat.ready &&
      this.atTable(playerId, 'ready', { handNumber: table.next.number }).ok,
    );
  }

  /** Lets time pass, by default up to the next deadline, and ticks all that is due. */
  wait(ms = undefined) {
    const due = () => [...this.tables.values()].map((table) => [table.id, nextDeadline(table, TIMING)]);
    const next = Math.min(contestDeadline(this.state, TIMING), ...due().map(([, at]) => at));
    if (ms !== undefined) this.now += ms;
    else if (this.tables.size > 0 || this.state.revisions.length === 0) this.now = Math.max(this.now, next);
    for (const [tableId, at] of due()) if (at <= this.now) this.stepTable(tableId, { type: 'tick' });
    this.step({ type: 'tick' });
    return this;
  }

  /** These players, by default all, play while the others stay away. */
  playUntil(isDone, present = undefined, decide = undefined) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 50_000) throw new Error('The contest does not move on');
      const players = present ?? this.state.entries.filter(({ bot }) => !bot).map(({ playerId }) => playerId);
      if (!players.some((playerId) => this.act(playerId, decide))) this.wait();
    }
    return this;
  }

  playOut(present = undefined, decide = undefined) {
    return this.playUntil(() => this.state.status === 'finished', present, decide);
  }
}

/** A request in which `stake` is the game's least bet or its big blind. */
export const withStake = ({ stake, ...request }) => ({
  ...request,
  [request.game === 'holdem' ? 'bigBlind' : 'minBet']: stake,
});
