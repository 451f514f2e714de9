import type { Commit, Plan } from './commit.js';

/**
 * Plans as redis/scripts/commit.lua reads them: a list for each field, since Lua is slow to build many small tables.
 * It is slow to print numbers too, so those that it only hands to Redis are text.
 */
class Columns {
  /** An item for each commit, with `false` where the plan has none. */
  readonly tableIds: string[] = [];
  readonly prevs: string[] = [];
  readonly nows: number[] = [];
  readonly versions: (string | false)[] = [];
  readonly deadlines: (string | false)[] = [];
  readonly amendments: (string | false)[] = [];
  readonly houseChanges: number[] = [];
  readonly extras: (NonNullable<Plan['extras']> | false)[] = [];
  /** How far each commit's items reach in the lists below. */
  readonly lastCommands: number[] = [];
  readonly lastAccounts: number[] = [];

  readonly commandIds: string[] = [];
  readonly sessions: string[] = [];
  readonly replies: string[] = [];

  readonly accounts: string[] = [];
  readonly chipsBefore: string[] = [];
  readonly chipsAfter: (string | false)[] = [];

  add(plan: Plan): void {
    const { tableId, deadline, amendment, posting } = plan;
    for (const { id, session, reply } of plan.commands) {
      this.commandIds.push(id);
      this.sessions.push(session);
      this.replies.push(reply);
    }
    for (const { accountId, before, chips } of posting.holdings) {
      this.accounts.push(accountId);
      this.chipsBefore.push(`${before}`);
      this.chipsAfter.push(chips !== before && `${chips}`);
    }
    this.tableIds.push(tableId);
    this.prevs.push(plan.prev);
    this.nows.push(plan.now);
    this.versions.push(plan.version ?? false);
    this.deadlines.push(deadline !== null && `${deadline}`);
    this.amendments.push(amendment !== null && `${tableId}:${amendment}`);
    this.houseChanges.push(posting.houseChange);
    this.extras.push(plan.extras ?? false);
    this.lastCommands.push(this.commandIds.length);
    this.lastAccounts.push(this.accounts.length);
  }
}

/** The script's arguments for some commits, each of which is at another table. */
export function encodeBatch(commits: Commit[]): string[] {
  const columns = new Columns();
  for (const { plan } of commits) columns.add(plan);
  const args = [JSON.stringify(columns)];
  for (const { texts } of commits) args.push(...texts);
  return args;
}
