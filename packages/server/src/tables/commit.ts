import type { Reply } from '@baize/protocol';
import {
  type Card,
  checkTable,
  type Deal,
  type HandRecord,
  invariant,
  nextDeadline,
  openTable,
  refuse,
  reportOf,
  type Secret,
  stepTable,
  type TableContext,
  type TableEvent,
  type TableReport,
} from '@baize/rules';
import { randomId, randomSeed } from '../base/ids.js';
import type { Limits } from '../base/limits.js';
import { type Answer, answerSome, OK } from '../documents/command.js';
import { PendingTransfers } from '../ledger/pending-transfers.js';
import { checkPot } from '../ledger/pot.js';
import { hasGoneBack } from '../redis/going-back.js';
import { NO_SUCH_TABLE, refusalToFind } from './access.js';
import type { Command } from './command.js';
import type { LoadedTable, StoredTable } from './stored-table.js';

/** What the rules are handed beside the table. */
export interface Surroundings {
  now: number;
  limits: Limits;
  dealCards: (deal: Deal, count: number) => Card[];
}

const isoTime = () => new Date().toISOString();
const freshInvite = () => randomId(20);
const freshHandId = () => randomId(20);

/** All that some commands do to one table. Redis stores the whole of it, or nothing. */
export class Commit {
  /** The table afterwards. Null if it is to go. */
  table: StoredTable | null;
  readonly events: TableEvent[] = [];
  readonly secrets: Secret[] = [];
  readonly transfers: PendingTransfers;
  record: HandRecord | null = null;
  /** Who has shown their cards after a hand, which changes its stored record. */
  shown: { handId: string; playerId: string } | null = null;
  /** What a contest's table now has to tell its contest. */
  report: TableReport | null = null;
  answers: Answer<Command>[] = [];
  readonly context: TableContext;

  constructor(
    readonly before: LoadedTable,
    readonly surroundings: Surroundings,
  ) {
    const { now, limits, dealCards } = surroundings;
    const chipsOf = (id: string) => this.transfers.chipsOf(id);
    this.table = before.table;
    this.transfers = new PendingTransfers(before.tableId, before.balances, before.pot);
    this.context = { now, timing: limits, isoTime, chipsOf, freshSeed: randomSeed, freshHandId, dealCards };
  }

  get opensTable(): boolean {
    return this.table !== null && this.before.version === '';
  }

  /** When the table next needs attention. Null if it is to go. */
  deadline(): number | null {
    const deadline = this.table && nextDeadline(this.table.state, this.surroundings.limits);
    // Redis would fail on anything but a number halfway through a batch, with other tables' commits half stored.
    invariant(deadline === null || Number.isFinite(deadline), 'an open table has a deadline');
    return deadline;
  }
}

export function runCommand(commit: Commit, command: Command): Reply {
  const { table, transfers, context } = commit;
  if (command.type === 'open') {
    if (table) return refuse('unavailable.table_id', 'The table could not be opened. Try again.');
    const { tableId, options, by } = command;
    const invite = options.private ? freshInvite() : null;
    commit.table = { state: openTable(tableId, options, by, context), invite };
    return { ok: true, tableId, invite } as Reply;
  }
  if (!table) return NO_SUCH_TABLE;
  if (command.origin && 'by' in command) {
    const refusal = refusalToFind(table, command.by.playerId, command.invite);
    if (refusal) return refusal;
  }

  // A second press names the invitation that the first has already replaced.
  if (command.type === 'replaceInvite' && command.invite && command.invite !== table.invite) return OK;

  const step = stepTable(table.state, command, context);
  if (!step.ok) return step;
  if (step.events.length === 0) return OK;
  transfers.post(step.state.hand?.id ?? '', step.transfers);
  checkPot(step.state, transfers.pot);
  for (const secret of step.secrets)
    commit.secrets.push({ ...secret, eventIndex: secret.eventIndex + commit.events.length });
  commit.events.push(...step.events);
  commit.record ??= step.record;
  commit.shown = step.shown;
  const { contest } = step.state;
  if (contest && (step.record || command.type === 'direct' || contest.stays !== table.state.contest?.stays))
    commit.report = reportOf(step.state);
  const invite = command.type === 'replaceInvite' ? freshInvite() : table.invite;
  commit.table = step.state.closed ? null : { state: step.state, invite };
  return OK;
}

/** Runs as many of the commands as can share a commit, and so one packet to each viewer. Throws if the table breaks. */
export function runCommands(before: LoadedTable, commands: Command[], surroundings: Surroundings): Commit {
  invariant(before.table ?? (before.version === '' && !before.pot), 'the table can be read');
  if (before.table) {
    checkTable(before.table.state);
    checkPot(before.table.state, before.pot);
  }
  const commit = new Commit(before, surroundings);
  if (before.table && hasGoneBack(before.version)) {
    // Its seeds may be known, so nothing else happens here until they are gone. The commands wait for the next commit.
    runCommand(commit, { type: 'dropSeeds', tableId: before.tableId });
    invariant(commit.events.length > 0, 'dropping seeds makes a new version');
    return commit;
  }
  commit.answers = answerSome(
    commands,
    (command) => runCommand(commit, command),
    // A commit holds one hand record, and a limit on tables is blamed on its last command.
    ({ type }) => (commit.record ?? commit.shown) !== null || type === 'open' || type === 'sit',
  );
  return commit;
}
