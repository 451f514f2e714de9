import {
  type ChatDeletion,
  type ChatLine,
  type Presence,
  type Snapshot,
  type Update,
  versionCount,
} from '@baize/protocol';
import { foldEvent, refuse } from '@baize/rules';
import { Emitter } from './emitter.js';
import { BaizeError } from './error.js';
import type { Outbox } from './outbox.js';
import type { TableEvents, TableState } from './table-state.js';
import { HandVerifier } from './hand-verifier.js';

const MAX_CHAT_LINES = 100;

/** Keeps one table's state in step with the server: folds updates in order, and catches up after a gap. */
export class TableFollower extends Emitter<TableEvents> {
  readonly verifier = new HandVerifier();
  state: TableState | null = null;
  /** The reason that following ended, even if that was before its first snapshot. */
  ended: BaizeError | null = null;
  #version = '';
  #catchingUp: Promise<void> | null = null;
  readonly #outbox: Outbox;
  readonly #playerId: () => string | null;

  constructor(
    readonly tableId: string,
    private invite: string | undefined,
    outbox: Outbox,
    playerId: () => string | null,
  ) {
    super();
    this.#outbox = outbox;
    this.#playerId = playerId;
  }

  /** Asks for a snapshot, which also subscribes this connection. A refusal ends the following. */
  catchUp(): Promise<void> {
    if (this.ended) return Promise.resolve();
    // Of the lines known so far only those that the server still has stay, since staff may have deleted any.
    const known = new Set(this.state?.chat);
    return (this.#catchingUp ??= this.#outbox
      .send('watch', { tableId: this.tableId, invite: this.invite })
      .then(({ chat, presence }) => {
        const heard = (this.state?.chat ?? []).filter(
          (line) => !known.has(line) && !chat.some(({ id }) => id === line.id),
        );
        const lines = [...heard, ...chat].sort((a, b) => a.at.localeCompare(b.at));
        this.#change({ presence, chat: lines.slice(-MAX_CHAT_LINES) });
      })
      .catch((error: unknown) => {
        if (!(error instanceof BaizeError)) throw error;
        // A table that is being followed outlives the server's slip: the next pulse asks again.
        if (!this.state || error.code !== 'internal_error') this.end(error);
      })
      .finally(() => (this.#catchingUp = null)));
  }

  /** Catches up with all that has happened by now, which a snapshot that is already on its way may not show. */
  async refresh(): Promise<void> {
    await this.#catchingUp;
    await this.catchUp();
  }

  end(reason: BaizeError): void {
    if (this.ended) return;
    this.ended = reason;
    this.#change({ ended: reason });
  }

  takeSnapshot(snapshot: Snapshot): void {
    if (this.ended) return;
    const { version, view, invite, removed = false } = snapshot;
    this.invite = invite ?? undefined;
    if (version === this.#version) {
      if (invite !== this.state?.invite || removed !== this.state.removed) this.#change({ invite, removed });
      return;
    }
    this.#version = version;
    const blank = { presence: { online: [], watching: 0 }, chat: [], check: null, ended: null };
    const check = this.verifier.observe(view, this.#playerId());
    this.state = { ...blank, ...this.state, view, invite, removed, ...(check && { check }) };
    this.emit('snapshot', view);
    if (check) this.emit('check', check);
    this.#announce(this.state);
  }

  /** Says whether the update was folded in. */
  takeUpdate({ prev, version, events }: Update): boolean {
    if (this.ended || !this.state) return false;
    if (prev !== this.#version) {
      if (versionCount(version) > versionCount(this.#version)) void this.catchUp();
      return false;
    }
    this.#version = version;
    let { view, check, removed } = this.state;
    const steps = events.map((event) => {
      view = foldEvent(view, event);
      removed ||= event.type === 'removed' && event.player.playerId === this.#playerId();
      check = this.verifier.observe(view, this.#playerId()) ?? check;
      return { event, view };
    });
    const isNewCheck = check !== this.state.check;
    // Listeners run only once the state is whole, so that they can act on it.
    this.state = { ...this.state, view, check, removed };
    for (const step of steps) this.emit('event', step);
    if (isNewCheck && check) this.emit('check', check);
    this.#announce(this.state);
    // Only a snapshot holds the invitation.
    if (events.some(({ type }) => type === 'inviteReplaced')) void this.refresh();
    return true;
  }

  /** `version` is where the server says this table is, or undefined if it doesn't know that we watch. */
  takePulse(version: string | undefined): void {
    if (!this.ended && version !== this.#version) void this.catchUp();
  }

  takePresence(presence: Presence): void {
    this.#change({ presence });
  }

  takeChat(line: ChatLine): void {
    const chat = this.state?.chat ?? [];
    if (!chat.some(({ id }) => id === line.id))
      this.#change({ chat: [...chat, line].slice(-MAX_CHAT_LINES) });
  }

  deleteChat(deletion: ChatDeletion): void {
    const stays = ({ id, playerId }: ChatLine) =>
      'lineId' in deletion ? id !== deletion.lineId : playerId !== deletion.playerId;
    this.#change({ chat: this.state?.chat.filter(stays) ?? [] });
  }

  #announce(state: TableState): void {
    this.emit('change', state);
    const { closed } = state.view;
    if (!closed) return;
    const reason =
      closed === 'staff'
        ? refuse(
            'no_such_table.closed_by_staff',
            'Staff have closed this table. Every bet still in play was returned.',
          )
        : refuse('no_such_table.closed', 'This table has closed.');
    this.end(new BaizeError(reason));
  }

  #change(change: Partial<TableState>): void {
    if (!this.state) return;
    this.state = { ...this.state, ...change };
    this.emit('change', this.state);
  }
}
