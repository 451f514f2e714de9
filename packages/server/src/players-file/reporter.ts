import { resolve } from 'node:path';
import type { Remark } from '@baize/players-dat';
import type { Metrics } from '../base/metrics.js';
import { DEFAULT_SETTINGS, type StoreSettings } from '../base/settings.js';
import type { LoginsByFate } from './reconcile.js';
import type { DiskVersions } from './versions.js';

const MAX_LISTED = 20;

type Tell = (level: 'info' | 'warn' | 'error', message: string) => void;

/** Why a copy of the file is kept, and the logins whose rows only the copy will have. */
export interface Unkept {
  reasons: string[];
  /** Edited, and not applied. */
  held: string[];
  /** Written from data that Redis has since lost. */
  newer: string[];
}

const shellWord = (word: string) =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

function listed(logins: string[]): string {
  const rest = logins.length - MAX_LISTED;
  return logins.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Tells the operator what the sync has found and done, and what to run about it. */
export class Reporter {
  constructor(
    private readonly path: string,
    private readonly settings: StoreSettings,
    private readonly tell: Tell,
    private readonly metrics?: Metrics,
  ) {}

  read({ state, base, problems, notices }: DiskVersions): void {
    if (this.metrics) this.metrics.playersFile.problems = problems.length;
    this.#remarks('warn', problems);
    if (state === 'edited') this.#remarks('info', notices);
    if (state === 'edited' && base) this.metrics?.fileSurprises.inc({ kind: 'edited' });
    if (state === 'gone' && base) this.gone();
    if (state instanceof Error) this.metrics?.fileSurprises.inc({ kind: 'unreadable' });
  }

  gone(): void {
    this.metrics?.fileSurprises.inc({ kind: 'gone' });
    this.tell('warn', `${this.path} is missing or empty, and will be written again from Redis.`);
  }

  reconciled({ created, merged, missing, taken, erased }: LoginsByFate): void {
    const { path, tell } = this;
    if (created.length > 0)
      tell('info', `Loaded ${created.length} new account${created.length > 1 ? 's' : ''} from ${path}.`);
    if (merged.length > 0) tell('info', `Merged the edits in ${path} to ${listed(merged)}.`);
    if (taken.length > 0)
      tell('warn', `${path}: guests hold the logins ${listed(taken)}, so those rows are not loaded.`);
    if (erased.length > 0) {
      const add = this.#command('add', 'LOGIN');
      tell(
        'warn',
        `${path}: ${listed(erased)} had been removed or renamed, so those rows are dropped. To use such a login again, run: ${add}`,
      );
    }
    if (missing.length > 0) {
      const remove = this.#command('remove', 'LOGIN');
      tell(
        'warn',
        `${path} had no usable row for ${listed(missing)}. That deletes nobody; to do so, run: ${remove}`,
      );
    }
  }

  copied(copy: string, { reasons, held, newer }: Unkept): void {
    this.tell('warn', `Kept ${this.path} as ${copy}, because ${[...new Set(reasons)].join(' and ')}.`);
    this.#offerImport(
      copy,
      held,
      `Changes to ${listed(held)} were not applied, since they could undo hands.`,
    );
    this.#offerImport(copy, newer, `The copy has newer rows for ${listed(newer)} than Redis has.`);
  }

  #offerImport(copy: string, logins: string[], finding: string): void {
    if (logins.length === 0) return;
    // Naming the rows keeps the command from undoing the hands that others play before it is run.
    const only = logins.length > MAX_LISTED ? [] : logins.map((login) => `--only=${login}`);
    const apply = this.#command('import', copy, ...only);
    this.tell('warn', `${finding} To apply them (add --dry-run to look first), run: ${apply}`);
  }

  #remarks(level: 'info' | 'warn', remarks: Remark[]): void {
    for (const { line, message } of remarks.slice(0, MAX_LISTED))
      this.tell(level, `${this.path}, line ${line}: ${message}`);
    if (remarks.length <= MAX_LISTED) return;
    this.tell(
      level,
      `To see all ${remarks.length} of these, run: baize players check ${shellWord(this.path)}`,
    );
  }

  #command(...words: string[]): string {
    const { dataDir, redisUrl, redisPrefix } = this.settings;
    const prefix = redisPrefix === DEFAULT_SETTINGS.redisPrefix ? [] : ['--redis-prefix', redisPrefix];
    const secretUrl = redisUrl !== null && /[@?]/.test(redisUrl);
    const where =
      redisUrl === null ? ['--data-dir', resolve(dataDir)] : secretUrl ? [] : ['--redis-url', redisUrl];
    const command = ['baize', 'players', ...words, ...where, ...prefix].map(shellWord).join(' ');
    return secretUrl ? `${command} --redis-url "$REDIS_URL"` : command;
  }
}
