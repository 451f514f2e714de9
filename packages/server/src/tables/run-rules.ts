import type { Reply } from '@baize/protocol';
import {
  checkTable,
  type Deal,
  type Card,
  invariant,
  nextDeadline,
  openTable,
  refuse,
  stepTable,
  type TableContext,
  type FullTable,
} from '@baize/rules';
import { randomId, randomSeed } from '../base/ids.js';
import { checkPot, PendingTransfers } from '../ledger/pot.js';
import type { Limits } from '../base/limits.js';
import { mayFind, NO_SUCH_TABLE } from './access.js';
import type { Change } from './commit.js';
import type { Job } from './job.js';
import type { LoadedTable } from './stored-table.js';

const OK: Reply = { ok: true };
const OK_JSON = JSON.stringify(OK);

export interface World {
  now: number;
  limits: Limits;
  dealCards: (deal: Deal, count: number) => Card[];
}

/** The change that some jobs make together, and the reply of each. */
export interface Run {
  change: Change;
  /** As many as jobs were taken, from the front. */
  replies: Reply[];
}

const isoTime = () => new Date().toISOString();
const freshHandId = () => randomId(20);

export function begin(
  loaded: LoadedTable,
  { now, limits, dealCards }: World,
): Run & { context: TableContext } {
  const posting = new PendingTransfers(loaded.balances, loaded.pot);
  const chipsOf = (id: string) => posting.chipsOf(id);
  return {
    change: { table: loaded.table, events: [], secrets: [], posting, record: null, now, commands: [] },
    replies: [],
    context: { now, timing: limits, isoTime, chipsOf, freshSeed: randomSeed, freshHandId, dealCards },
  };
}

export function answer({ change, replies }: Run, { origin }: Job, reply: Reply): void {
  replies.push(reply);
  if (origin)
    change.commands.push({
      id: origin.id,
      session: origin.session,
      reply: reply === OK ? OK_JSON : JSON.stringify(reply),
    });
}

/** Redis would fail on anything but a number halfway through a batch, with other tables' commits half stored. */
export function checkDeadline(state: FullTable, { limits }: World): void {
  invariant(Number.isFinite(nextDeadline(state, limits)), 'an open table has a deadline');
}

function runJob(
  tableId: string,
  change: Change,
  { order, origin, refusal }: Job,
  context: TableContext,
): Reply {
  const { table, posting } = change;
  if (refusal) return refusal;
  if (order.type === 'open') {
    if (table) return refuse('unavailable', 'The table could not be opened. Try again.');
    const invite = order.options.private ? randomId(20) : null;
    change.table = { state: openTable(tableId, order.options, order.by, context), invite };
    return { ok: true, tableId, invite } as Reply;
  }
  if (!table || (origin && 'by' in order && !mayFind(table, order.by.playerId, origin.invite)))
    return NO_SUCH_TABLE;

  const step = stepTable(table.state, order, context);
  if (!step.ok) return step;
  if (step.events.length === 0) return OK;
  posting.post(step.state.hand?.id ?? '', step.transfers);
  checkPot(step.state, posting.pot);
  for (const secret of step.secrets)
    change.secrets.push({ ...secret, eventIndex: secret.eventIndex + change.events.length });
  change.events.push(...step.events);
  change.record = step.record;
  change.table = step.state.closed ? null : { state: step.state, invite: table.invite };
  return OK;
}

/**
 * Runs the jobs that are waiting at a table one after another, so that they share a commit and one packet to each
 * viewer, as when a whole table gets ready at once. Throws if the table is broken or breaks.
 */
export function runJobs(tableId: string, loaded: LoadedTable, jobs: Job[], world: World): Run {
  invariant(loaded.table ?? (loaded.version === '' && !loaded.pot), 'the table can be read');
  if (loaded.table) {
    checkTable(loaded.table.state);
    checkPot(loaded.table.state, loaded.pot);
  }
  const run = begin(loaded, world);
  const { change } = run;
  for (const job of jobs) {
    // A commit holds one hand record, and Redis can tell a repeat only from an earlier commit.
    if (change.record || change.commands.some(({ id }) => id === job.origin?.id)) break;
    answer(run, job, runJob(tableId, change, job, run.context));
  }
  if (change.table) checkDeadline(change.table.state, world);
  return run;
}
