import { foldLogin } from '../accounts/account.js';
import type { AccountChange } from '../accounts/change.js';
import { type Books, findAccount } from '../accounts/directory.js';
import {
  applyChanges,
  correctionOf,
  creationOf,
  readEveryAccount,
  rowOf,
} from '../players-file/account-rows.js';
import type { ReadFile } from '../players-file/format/reader.js';
import { mergeRow } from '../players-file/merge.js';
import { DETAIL_FIELDS, type PlayerRow, type Remark } from '../players-file/player-row.js';
import type { Room } from './room.js';

const MAX_ATTEMPTS = 20;

export type Difference =
  | { field: 'password' }
  | { field: 'chips'; from: number; to: number }
  | { field: (typeof DETAIL_FIELDS)[number]; from: string; to: string };

export interface ImportReport {
  dryRun: boolean;
  added: { login: string; chips: number }[];
  changed: { login: string; differences: Difference[] }[];
  unchanged: number;
  problems: Remark[];
  notices: Remark[];
}

interface Plan {
  row: PlayerRow;
  change?: AccountChange;
  differences?: Difference[];
}

function planFor(row: PlayerRow, books: Books | null | undefined): Plan {
  if (!books) return { row, change: creationOf(row) };
  const current = rowOf(books);
  const wanted = mergeRow(current, row, current);
  if (!wanted) return { row };
  // Chips that are in a pot can't be taken out of it.
  wanted.chipsDelta = Math.max(wanted.chipsDelta, -books.chips);
  const differences: Difference[] = [];
  if (wanted.chipsDelta !== 0)
    differences.push({ field: 'chips', from: current.chips, to: current.chips + wanted.chipsDelta });
  if (wanted.hash !== undefined) differences.push({ field: 'password' });
  for (const field of DETAIL_FIELDS) {
    const to = wanted.details[field];
    if (to !== undefined) differences.push({ field, from: current[field] ?? '', to });
  }
  if (differences.length === 0) return { row };
  const ifChips = { balance: books.chips, staked: books.staked };
  return { row, differences, change: { ...correctionOf(books.account, wanted), ifChips } };
}

/** Applies the plans. An account that has played since it was read is planned again. */
async function carryOut({ store, progress }: Room, plans: Plan[]): Promise<void> {
  let pending = plans;
  for (let attempt = 0; pending.length > 0; attempt++) {
    if (attempt === MAX_ATTEMPTS) {
      throw new Error(
        `${pending.length} accounts kept changing, and were not imported. Run the import again.`,
      );
    }
    const changes = pending.flatMap(({ change }) => change ?? []);
    const refused = new Set(
      await applyChanges(store, changes, attempt === 0 ? progress('Importing') : undefined),
    );
    pending = pending.filter(({ change }) => change && refused.has(change));
    for (const plan of pending) {
      const books = await findAccount(store, plan.row.login);
      const next = books?.account.guest ? {} : planFor(plan.row, books);
      Object.assign(plan, { change: undefined, differences: undefined }, next);
    }
  }
}

/** Makes accounts equal to the file's rows, or to those of the logins in `only`. Nobody is removed. */
export async function importPlayers(
  room: Room,
  { document, problems, notices }: ReadFile,
  { dryRun, only }: { dryRun: boolean; only: string[] },
): Promise<ImportReport> {
  const chosen = new Set<PlayerRow>(only.length === 0 ? document.players() : []);
  for (const login of only) {
    const row = document.get(login);
    if (!row) throw new Error(`The file has no usable row for "${login}".`);
    chosen.add(row);
  }
  const accounts = await readEveryAccount(room.store, room.progress('Reading accounts'));
  const plans: Plan[] = [];
  const faults = only.length === 0 ? [...problems] : [];
  for (const row of chosen) {
    const books = accounts.get(foldLogin(row.login));
    if (!books?.account.guest) plans.push(planFor(row, books));
    else
      faults.push({ line: document.lineOf(row.login), message: `A guest holds the login "${row.login}".` });
  }
  if (!dryRun) await carryOut(room, plans);
  return {
    dryRun,
    added: plans
      .filter(({ change }) => change?.before === null)
      .map(({ row: { login, chips } }) => ({ login, chips })),
    changed: plans.flatMap(({ row, differences }) =>
      differences ? [{ login: row.login, differences }] : [],
    ),
    unchanged: plans.filter(({ change }) => !change).length,
    problems: faults,
    notices,
  };
}
