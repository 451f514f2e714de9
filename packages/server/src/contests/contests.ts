import { directionsDue } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import { reportTo } from '../base/periodic.js';
import { Documents, type DocumentsOptions, type Proposal } from '../documents/documents.js';
import type { Premises } from '../documents/plan.js';
import { lastPart, prefixRange } from '../tables/listing.js';
import { deadlineIdOf } from '../tables/report.js';
import { runStoredCommands } from '../tables/stored-commands.js';
import type { Tables } from '../tables/tables.js';
import { type Command, runCommands } from './commit.js';
import { tellEntrants } from './entrant-notices.js';
import { planOf, revisionOf, sequelsOf } from './plan.js';
import { scoreSeason } from './season.js';
import { CONTEST_KEYS, type LoadedContest, loadContest, noContest } from './stored-contest.js';

/** A tick costs by the size of the field, so in a large one the news of many tables shares a tick. */
const NEWS_WAIT_MS_PER_ENTRANT = 0.3;
const DROPS_PER_STEP = 10;
/** A damaged contest would otherwise be tried, and logged, every second. */
const RETRY_DAMAGED_MS = 10 * 60_000;

export interface ContestsOptions extends DocumentsOptions {
  limits: Limits;
  tables: Tables;
  /** This node has stored a change to a contest. */
  onChange: (code: string) => void;
}

/**
 * The room's contests. documents/documents.ts has the path that their commands take.
 *
 * A round changes in three steps. Each table stores its last report as it closes, and its node calls `tickSoon`. The tick
 * that finds every table closed ends the round, and sets the contest's deadline to the end of the break. The tick at
 * that deadline opens the next round, and stores its tables in the same commit.
 */
export class Contests extends Documents<LoadedContest, Command> {
  readonly #tickingSoon = new Set<string>();

  constructor(private readonly options: ContestsOptions) {
    super(options, { versions: CONTEST_KEYS.versions, maxWaiting: 2000, maxPerCommit: 250 });
  }

  /** The contest as it is now. */
  async read(code: string): Promise<LoadedContest> {
    const loaded = await this.load(code, this.queues.get(code)?.known ?? null);
    if (loaded.state) Object.assign(this.queueOf(code), { known: loaded, usedAt: performance.now() });
    return loaded;
  }

  /** Has a contest look at the time and at its tables' latest reports. */
  tick(code: string): void {
    const { store, clock, log } = this.options;
    this.forget(code);
    if (this.awaitsTick(code)) return;
    this.submit({ type: 'tick', code }, (reply) => {
      if (reply.ok || reply.code !== 'internal_error') return;
      store
        .run([['ZADD', store.keys.deadlines, clock.now() + RETRY_DAMAGED_MS, deadlineIdOf(code)]])
        .catch(reportTo(log, 'put off a damaged contest'));
    });
  }

  /** For when one of its tables has reported something that it must act on. */
  tickSoon(code: string): void {
    if (this.#tickingSoon.has(code)) return;
    this.#tickingSoon.add(code);
    const entrants = this.queues.get(code)?.known?.state?.entries.length ?? 0;
    setTimeout(() => {
      this.#tickingSoon.delete(code);
      this.tick(code);
    }, NEWS_WAIT_MS_PER_ENTRANT * entrants).unref();
  }

  /** Results go when they are older or more than hand records may be. Says whether there may be more to drop. */
  async dropOldResults(): Promise<boolean> {
    const { store, limits } = this.options;
    const range = prefixRange('finished');
    const [oldest, count] = await store.read((redis, keys) =>
      Promise.all([
        redis.zrangebylex(keys.contestIndex, ...range, 'LIMIT', 0, DROPS_PER_STEP),
        redis.zlexcount(keys.contestIndex, ...range),
      ]),
    );
    const isOld = (member: string) => Number(member.split(':')[1]) < Date.now() - limits.handRecordMs;
    const due = oldest.filter((member, index) => isOld(member) || index < count - limits.handRecords);
    const replies = await Promise.all(
      due.map((member) => this.run({ type: 'drop', code: lastPart(member) })),
    );
    return replies.filter(({ ok }) => ok).length === DROPS_PER_STEP;
  }

  protected idOf({ code }: Command): string {
    return code;
  }

  protected load(code: string, known: LoadedContest | null): Promise<LoadedContest> {
    return loadContest(this.options.store, known ?? noContest(code));
  }

  protected loadBroken(_loaded: LoadedContest, cause: Error): Promise<LoadedContest> {
    return Promise.reject(cause);
  }

  protected async propose(
    before: LoadedContest,
    commands: Command[],
    { now }: Premises,
  ): Promise<Proposal<LoadedContest>> {
    const { store, limits, tables, log, onChange } = this.options;
    const ruled = runCommands(before, commands, now, limits);
    const commit = { ...ruled, ...(await scoreSeason(store, before.state, ruled.state)) };
    const { state, answers } = commit;
    const revision = revisionOf(commit);
    const after = revision
      ? { ...before, state, amendments: revision.amendments, version: state ? revision.version : '' }
      : before;
    const onStored = async () => {
      // The tables' reports are outside the contest's version, so they are read anew for every commit.
      this.forget(before.code);
      if (revision) {
        onChange(before.code);
        tellEntrants(store, before.state, state).catch(reportTo(log, 'tell entrants'));
      }
      if (sequelsOf(commit).length > 0)
        runStoredCommands(store, tables, this).catch(reportTo(log, 'run stored commands'));
      await this.#directTables(after);
    };
    return { answers, plan: planOf(commit, revision), after, onStored };
  }

  /** What a table should be doing follows from the stored contest, so whatever fails here is done at the next tick. */
  async #directTables({ state, progress }: LoadedContest): Promise<void> {
    const due = state ? directionsDue(state, progress, this.options.limits) : [];
    await Promise.all(due.map((each) => this.options.tables.run({ type: 'direct', ...each })));
  }
}
