import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

let processMetrics: Registry | undefined;

export interface PlayersFileState {
  isWriter: boolean;
  /** For how long writing has been failing. */
  behindSeconds: number;
  problems: number;
}

/** One node's Prometheus metrics. */
export class Metrics {
  readonly registry = new Registry();
  readonly commands = this.#counter('commands_total', 'Table commands answered');
  readonly hands = this.#counter('hands_total', 'Hands finished');
  readonly staleCommits = this.#counter(
    'stale_commits_total',
    'Commits that were run again on fresher state',
  );
  readonly brokenTables = this.#counter('broken_tables_total', 'Tables stopped for breaking an invariant');
  readonly slowReaders = this.#counter('slow_readers_total', 'Connections dropped for not reading');
  readonly refusals = this.#counter('refusals_total', 'Messages and requests refused', ['code']);
  readonly fileWrites = this.#counter('players_file_writes_total', 'Writes of the players file');
  readonly fileFailures = this.#counter(
    'players_file_failures_total',
    'Failed attempts to read or write the players file',
  );
  readonly fileSurprises = this.#counter(
    'players_file_surprises_total',
    'Times the players file was found edited, gone or unreadable',
    ['kind'],
  );
  readonly commitSeconds = new Histogram({
    name: 'baize_commit_seconds',
    help: 'Time for Redis to store a batch of commits',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });
  readonly playersFile: PlayersFileState = { isWriter: false, behindSeconds: 0, problems: 0 };

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `baize_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  text(): Promise<string> {
    // These watch the whole process and cannot be stopped, so they are made once, and only if somebody asks.
    if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
    return Registry.merge([this.registry, processMetrics]).metrics();
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `baize_${name}`, help, labelNames, registers: [this.registry] });
  }
}
