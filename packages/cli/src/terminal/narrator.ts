import type { Room, Table } from '@baize/client';
import {
  CAUSE_WORDS,
  deadlineFor,
  type HandEvent,
  type HandView,
  itemAt,
  markedName,
  stackOf,
  type TableEvent,
  type TableView,
} from '@baize/rules';
import { presentations } from './games/index.js';
import type { TerminalGame } from './games/presentation.js';
import { balanceLine, checkLine, resultLines } from './results.js';
import { type Line, type Screen, toned } from './screen.js';
import { tableNews } from './table-news.js';

const CHAT_LINES_ON_ARRIVAL = 5;

const progressOf = (hand: HandView | null) => `${hand?.id} ${hand?.steps.length} ${hand?.result !== null}`;

/** Tells what happens at a table, to a player and a spectator alike. */
export class Narrator {
  /** The move that was just typed here, and so needs no telling. */
  typedMove: string | null = null;
  readonly #game: TerminalGame;
  #view: TableView;

  constructor(
    private readonly room: Room,
    private readonly table: Table,
    private readonly screen: Screen,
  ) {
    this.#view = table.view;
    this.#game = presentations[table.view.options.game];
    if (table.view.hand?.turn) screen.say(...this.#standing(table.view.hand));
    table.on('event', ({ event, view }) => {
      screen.say(...this.#tell(event, view));
      this.#view = view;
    });
    table.on('snapshot', (view) => {
      screen.say(...this.#catchUp(view));
      this.#view = view;
    });
    table.on('check', (check) => screen.say(checkLine(check)));
    this.#followChat();
    this.#followAnnouncements();
  }

  #followAnnouncements(): void {
    let toldId = '';
    const tell = () => {
      const announcement = this.room.state.info?.announcement;
      if (!announcement || announcement.id === toldId || this.table.state.ended) return;
      toldId = announcement.id;
      this.screen.say([toned('yellow', '[staff] '), announcement.text]);
    };
    tell();
    this.room.on('change', tell);
  }

  #followChat(): void {
    let told = new Set(this.table.state.chat.slice(0, -CHAT_LINES_ON_ARRIVAL).map(({ id }) => id));
    const tell = () => {
      const { chat } = this.table.state;
      for (const { name, text } of chat.filter(({ id }) => !told.has(id))) {
        this.screen.say([toned('cyan', `[chat] ${name}: `), text]);
      }
      told = new Set(chat.map(({ id }) => id));
    };
    tell();
    this.table.on('change', tell);
  }

  #positionIn({ players }: HandView): number {
    return players.findIndex(({ playerId }) => playerId === this.room.state.account?.id);
  }

  #tell(event: TableEvent, view: TableView): Line[] {
    const news = tableNews(event, { view, before: this.#view, viewerId: this.room.state.account?.id });
    const { hand } = view;
    if (!hand || news) return news ?? [];
    const moment = {
      event: event as HandEvent,
      hand,
      before: this.#view.hand,
      viewer: this.#positionIn(hand),
    };
    return [...this.#game.tell(moment), ...this.#tellInAnyGame(moment.event, hand, moment.viewer)];
  }

  #tellInAnyGame(event: HandEvent, hand: HandView, viewer: number): Line[] {
    const { contest } = this.#view;
    switch (event.type) {
      case 'started':
        return [
          '',
          this.#game.heading(hand),
          ...(contest && !contest.knockout
            ? [toned('dim', `Round ${contest.round}, hand ${hand.number} of ${contest.hands}.`)]
            : []),
          ...this.#game.roles(hand, viewer),
        ];
      case 'turn':
        return this.#waitingFor(hand);
      case 'moved': {
        const words = this.#game.moveText(event, this.#view.hand);
        const own = event.position === viewer && !event.cause;
        if (!words || (own && event.move === this.typedMove)) return [];
        const why = event.cause
          ? ` (${CAUSE_WORDS[event.cause]})`
          : own
            ? ' (answered in another window)'
            : '';
        return [`${markedName(itemAt(hand.players, event.position))} ${words}${why}`];
      }
      case 'ended':
        return this.#ending(hand);
      default:
        return [];
    }
  }

  #waitingFor(hand: HandView): Line[] {
    const { turn, players } = hand;
    if (!turn) return [];
    if (turn.positions.includes(this.#positionIn(hand))) {
      const deadline = deadlineFor(turn, this.#positionIn(hand));
      if (deadline === null) return [];
      const seconds = Math.max(0, Math.round((deadline - this.room.now()) / 1000));
      return [toned('dim', `Your turn: ${seconds} seconds to answer.`)];
    }
    const names = turn.positions.map((position) => markedName(itemAt(players, position)));
    return [toned('dim', `Waiting for ${names.join(', ')}...`)];
  }

  #standing(hand: HandView): Line[] {
    const heading = `Hand ${hand.number} is in play.`;
    return [
      '',
      heading,
      ...this.#game.roles(hand, this.#positionIn(hand)),
      ...this.#game.standing(hand, this.#positionIn(hand)),
      ...this.#waitingFor(hand),
    ];
  }

  #ending(hand: HandView): Line[] {
    if (!hand.result) return [];
    const lines = resultLines(this.#view.options.game, hand, hand.result, this.#positionIn(hand));
    return [...lines, ...this.#balanceAfter(hand), ...this.#game.closing(this.#view)];
  }

  #balanceAfter(hand: HandView): Line[] {
    const { account } = this.room.state;
    if (!account || this.#positionIn(hand) < 0) return [];
    return [balanceLine(account.login, stackOf(this.table.view, account.id) ?? account.chips)];
  }

  /** Events were missed, so the table is told as it now stands. */
  #catchUp({ hand }: TableView): Line[] {
    const last = this.#view.hand;
    if (progressOf(hand) === progressOf(last)) return [];
    const missed =
      last?.turn && last.id !== hand?.id
        ? [`Hand ${last.number} is no longer in play.`, ...this.#balanceAfter(last)]
        : [];
    return hand ? [...missed, ...(hand.result ? this.#ending(hand) : this.#standing(hand))] : missed;
  }
}
