import { foldLogin, paced, type PlayerRow, type PlayersDocument } from '@baize/players-dat';
import type { AccountChange } from '../accounts/change.js';
import type { AccountWithStakes } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';
import {
  applyChanges,
  correctionOf,
  creationOf,
  type Progress,
  readEveryAccount,
  rowOf,
} from './account-rows.js';
import { mergeRow } from './merge.js';
import { NOT_ERASED, readRemoved } from './removed-logins.js';

/** A file's rows, and what they are to be compared with. */
export interface Versions {
  document: PlayersDocument;
  /** What was last written: the document itself if nobody has edited it, and nothing if it is new to Baize. */
  base: PlayersDocument | undefined;
  /** Names the write that `base` is. */
  writeId?: string;
  /** An edit made with the server stopped cannot have come from a window opened before the last hands. */
  mergeEdits: boolean;
}

/** The logins to which each thing happened. */
export type LoginsByFate = Record<
  /** New accounts; edits applied; edits not applied; unedited rows that Redis had moved on from. */
  | 'created'
  | 'merged'
  | 'held'
  | 'behind'
  /** Rows that had been taken out of the file; rows of removed accounts; rows whose login a guest has. */
  | 'missing'
  | 'dropped'
  | 'taken'
  /** Rows of erased accounts that were put into the file, as an old copy of it would have them. */
  | 'erased',
  string[]
>;

interface Reconciled {
  fates: LoginsByFate;
  /** The login of each registered account, by id. */
  logins: Map<string, string>;
}

const MAX_ATTEMPTS = 5;

const differs = (a: PlayerRow, b: PlayerRow) => mergeRow(a, b, a) !== undefined;

/** Brings the rows that Redis lacks into it, merges edits if allowed, and then makes the document follow Redis. */
export async function reconcile(
  store: Store,
  versions: Versions,
  progress?: Progress,
  attempt = 1,
): Promise<Reconciled> {
  const { document, base, writeId, mergeEdits } = versions;
  const accounts = await readEveryAccount(store, progress);
  const [isRemoved, isErased] = [await readRemoved(store), await readRemoved(store, NOT_ERASED + 1)];
  const fates: LoginsByFate = {
    created: [],
    merged: [],
    held: [],
    behind: [],
    missing: [],
    dropped: [],
    taken: [],
    erased: [],
  };
  const changes: AccountChange[] = [];
  const note = (row: PlayerRow) => (writeId === undefined ? {} : { mergedEdit: { writeId, row } });

  const withoutAccount = (row: PlayerRow, written: PlayerRow | undefined) => {
    const edited = !written || differs(written, row);
    if (isErased(row.login)) {
      fates.dropped.push(row.login);
      if (edited) fates.erased.push(row.login);
      return;
    }
    if (isRemoved(row.login) && (written || !mergeEdits || !base)) {
      fates.dropped.push(row.login);
      if (edited) fates.held.push(row.login);
      return;
    }
    changes.push(creationOf(row, edited ? note(row) : {}));
    fates.created.push(row.login);
  };

  const withAccount = (row: PlayerRow, written: PlayerRow | undefined, player: AccountWithStakes) => {
    const { mergedEdit } = player.account;
    // The edit may have been merged already, by a server that then could not write the file.
    const from = mergedEdit && mergedEdit.writeId === writeId ? mergedEdit.row : written;
    const current = rowOf(player);
    const change = from && mergeRow(from, row, current);
    if (change && mergeEdits) {
      // Chips on a table can't be taken from it, and the owner's notice must say what really was taken.
      const chipsDelta = Math.max(change.chipsDelta, -player.chips);
      changes.push(correctionOf(player.account, { ...change, chipsDelta }, note(row)));
      fates.merged.push(row.login);
    } else if (differs(current, row)) fates[!from || differs(from, row) ? 'held' : 'behind'].push(row.login);
  };

  await paced(document.players(), (row) => {
    const player = accounts.get(foldLogin(row.login));
    const written = base?.get(row.login);
    if (!player) withoutAccount(row, written);
    else if (player.account.guest) fates.taken.push(row.login);
    else withAccount(row, written, player);
  });
  const refused = await applyChanges(store, changes, progress);
  if (refused.length > 0) {
    if (attempt === MAX_ATTEMPTS) throw new Error('its accounts keep changing while it is merged');
    // What was applied is marked as merged, so another round does only the rest.
    const rest = await reconcile(store, versions, progress, attempt + 1);
    return { ...rest, fates: { ...rest.fates, created: fates.created, merged: fates.merged } };
  }

  for (const login of fates.dropped) document.remove(login);
  const logins = new Map<string, string>();
  const absent: AccountWithStakes[] = [];
  await paced(accounts.values(), (player) => {
    const { id, login, guest } = player.account;
    if (guest) return;
    logins.set(id, login);
    if (document.get(login)) document.put(rowOf(player));
    else absent.push(player);
  });
  absent.sort((a, b) => (a.account.createdAt < b.account.createdAt ? -1 : 1));
  await paced(absent, (player) => {
    if (base?.get(player.account.login)) fates.missing.push(player.account.login);
    document.put(rowOf(player));
  });
  // The changes just made reach the document through the change feed, like any others.
  for (const { after } of changes) if (after) logins.set(after.id, after.login);
  return { fates, logins };
}
