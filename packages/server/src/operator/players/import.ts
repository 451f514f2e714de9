import { DETAIL_FIELDS, foldLogin, type PlayerRow, type ReadFile, type Remark } from '@baize/players-dat';
import { isReservedName } from '@baize/rules';
import type { AccountChange } from '../../accounts/change.js';
import { type AccountWithStakes, findAccount } from '../../accounts/directory.js';
import {
  applyChanges,
  correctionOf,
  creationOf,
  readEveryAccount,
  rowOf,
} from '../../players-file/account-rows.js';
import { mergeRow } from '../../players-file/merge.js';
import type { OperatorContext } from '../context.js';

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

function planFor(row: PlayerRow, player: AccountWithStakes | null | undefined): Plan {
  if (!player) return { row, change: creationOf(row) };
  const current = rowOf(player);
  const wanted = mergeRow(current, row, current);
  if (!wanted) return { row };
  // Chips that are in a pot can't be taken out of it.
  wanted.chipsDelta = Math.max(wanted.chipsDelta, -player.chips);
  const differences: Difference[] = [];
  if (wanted.chipsDelta !== 0)
    differences.push({ field: 'chips', from: current.chips, to: current.chips + wanted.chipsDelta });
  if (wanted.hash !== undefined) differences.push({ field: 'password' });
  for (const field of DETAIL_FIELDS) {
    const to = wanted.details[field];
    if (to !== undefined) differences.push({ field, from: current[field] ?? '', to });
  }
  if (differences.length === 0) return { row };
  const ifChips = { balance: player.chips, staked: player.staked };
  return { row, differences, change: { ...correctionOf(player.account, wanted), ifChips } };
}

/** Applies the plans. An account that has played since it was read is planned again. */
async function carryOut({ store, progress }: OperatorContext, plans: Plan[]): Promise<void> {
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
      const player = await findAccount(store, plan.row.login);
      const next = player?.account.guest ? {} : planFor(plan.row, player);
      Object.assign(plan, { change: undefined, differences: undefined }, next);
    }
  }
}

/** Makes accounts equal to the file's rows, or to those of the logins in `only`. Nobody is removed. */
export async function importPlayers(
  room: OperatorContext,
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
    const player = accounts.get(foldLogin(row.login));
    if (!player?.account.guest) plans.push(planFor(row, player));
    else
      faults.push({ line: document.lineOf(row.login), message: `A guest holds the login "${row.login}".` });
  }
  // An old file must load whole, so such a login is let in. Tables tell it apart by a number.
  const reserved = plans
    .filter(({ change, row }) => change?.before === null && isReservedName(row.login))
    .map(({ row: { login } }) => ({
      line: document.lineOf(login),
      message: `"${login}" could be taken for the dealer or for "You", so tables show it with a number.`,
    }));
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
    notices: [...notices, ...reserved],
  };
}
