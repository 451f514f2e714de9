import type { ChatLine, Presence } from '@baize/protocol';
import type { TableEvent, TableView } from '@baize/rules';
import type { BaizeError } from './error.js';
import type { HandCheck } from './hand-verifier.js';

/** All that is known of a table. It is replaced on every change, never altered. */
export interface TableState {
  view: TableView;
  /** A private table's invitation. */
  invite: string | null;
  /** Whether the host has removed this account, which then cannot sit down again. */
  removed: boolean;
  presence: Pick<Presence, 'online' | 'watching'>;
  chat: ChatLine[];
  /** This client's own check of the last finished hand. */
  check: HandCheck | null;
  /** Set once no more will be heard of the table, with the reason. */
  ended: BaizeError | null;
}

export interface TableEvents {
  /** The state was replaced, for whatever reason. */
  change: TableState;
  /** One event, and the view just after it. */
  event: { event: TableEvent; view: TableView };
  /** The view was replaced whole, as after a reconnect. Events may have been skipped. */
  snapshot: TableView;
  check: HandCheck;
}
