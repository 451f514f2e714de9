import { foldEvent, legalMoves, type TableEvent, type TableView } from '@baize/rules';
import { commandId } from '../contenders/baize.js';
import { connectSocketIo, type SocketIoClient } from './socket-io.js';

const SEED = '0123456789abcdef0123456789abcdef';
/** A contest's table deals, closes and gives up players without waiting for them to be ready. */
const OVERTAKEN = ['wrong_hand', 'not_seated', 'no_such_table'];

/** What many players share: their pace, and the counts and times that they report. */
export class Field {
  thinkMs = 0;
  /** How much of their chips a player bets, if that is more than the least. */
  betShare = 0;
  actions = 0;
  /** By round of a contest: when its tables were first seen open, its last entrant had theirs, and its last hand ended. */
  openedAt: number[] = [];
  readonly endedAt: number[] = [];
  readonly seatedAt: number[] = [];
  /** In a knockout: each time from someone's being moved off a table to their seeing themselves at the next. */
  moveMs: number[] = [];
  fail: (error: Error) => void;
  readonly failed = new Promise<never>((_, reject) => (this.fail = reject));
}

/** Someone who follows a table, and a contest if there is one, and stays in every hand. */
export class Player {
  client: SocketIoClient;
  /** Of the contest's views that were received. */
  contestBytes = 0;
  #view: TableView | null = null;
  #tableId: string | null = null;
  #answered = '';
  #movedAt: number | null = null;
  #lastHand = Infinity;
  #done = () => {};

  private constructor(
    private readonly field: Field,
    private readonly id: string,
  ) {}

  /** Without a token it only watches, as a projector does. */
  static async connect(field: Field, port: number, token?: string) {
    const player = new Player(field, token?.split('.')[0] ?? '');
    player.client = await connectSocketIo(port, {
      auth: { protocol: 1, token },
      onLost: field.fail,
      onEvent: (name, decode) => player.#hear(name, decode),
    });
    return player;
  }

  /** Resolves at the contest's end. */
  follow(code: string): Promise<void> {
    this.#lastHand = Infinity;
    this.contestBytes = 0;
    return this.#ask('watchContest', { code });
  }

  /** Resolves when the table has played that many hands in all. */
  playUntil(tableId: string, lastHand: number): Promise<void> {
    this.#lastHand = lastHand;
    this.#tableId = tableId;
    return this.#ask('watch', { tableId });
  }

  #ask(name: string, message: object): Promise<void> {
    this.client.ask(name, message).catch(this.field.fail);
    return new Promise((resolve) => (this.#done = resolve));
  }

  #hear(name: string, decode: () => unknown[]) {
    if (!['contest', 'snapshot', 'update', 'reply'].includes(name)) return;
    const [body] = decode() as [Record<string, never>];
    if (name === 'contest') return this.#followContest(body);
    if (name === 'reply')
      return (
        body.ok ||
        OVERTAKEN.includes(body.code) ||
        this.field.fail(new Error(`An action was refused: ${body.message}`))
      );
    if (body.tableId !== this.#tableId) return;
    const seat = this.#seatNumber();
    const events = (body.events ?? []) as TableEvent[];
    this.#view = name === 'snapshot' ? body.view : events.reduce(foldEvent, this.#view);
    if (events.some((event) => event.type === 'left' && event.seat === seat && event.reason === 'moved'))
      this.#movedAt = performance.now();
    else if (this.#movedAt !== null && this.#seatNumber() >= 0) {
      this.field.moveMs.push(performance.now() - this.#movedAt);
      this.#movedAt = null;
    }
    const { contest, closed } = this.#view;
    if (contest && name === 'snapshot') this.field.seatedAt[contest.round] = performance.now();
    if (contest && closed) this.field.endedAt[contest.round] = performance.now();
    if (!closed && this.#seatNumber() >= 0) this.#act(this.#view);
  }

  #seatNumber(): number {
    return this.#view?.seats.findIndex((seat) => seat?.playerId === this.id) ?? -1;
  }

  #followContest(view) {
    this.contestBytes += JSON.stringify(view).length;
    if (view.tablesPlaying > 0) this.field.openedAt[view.round] ??= performance.now();
    if (view.status === 'finished') return this.#done();
    const tableId = view.me?.tableId;
    if (!tableId || tableId === this.#tableId) return;
    if (this.#tableId) this.client.emit('unwatch', { tableId: this.#tableId });
    this.#tableId = tableId;
    this.client.ask('watch', { tableId }).catch(this.field.fail);
  }

  #betOf({ hand }: TableView, { min, max }: { min?: number; max?: number }) {
    const { chips } = hand.players.find(({ playerId }) => playerId === this.id);
    return min && Math.max(min, Math.min(max, Math.floor(chips * this.field.betShare)));
  }

  #act(view: TableView) {
    const { id: tableId, next, hand } = view;
    if (next && next.number > this.#lastHand) return this.#done();
    const [choice] = legalMoves(view, this.id);
    const question = `${tableId} ${next?.number ?? hand.turn.id}`;
    if ((!next && !choice) || question === this.#answered) return;
    this.#answered = question;
    const [name, fields] = next
      ? ['ready', { handNumber: next.number, seed: SEED }]
      : ['move', { turn: hand.turn.id, move: choice.move, amount: this.#betOf(view, choice) }];
    setTimeout(
      () => {
        this.field.actions += 1;
        this.client.emit(name, { id: commandId(), tableId, ...fields });
      },
      this.field.thinkMs * (0.5 + Math.random()),
    );
  }
}
