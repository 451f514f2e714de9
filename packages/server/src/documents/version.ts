import { versionCount } from '@baize/protocol';
import { randomId } from '../base/ids.js';
import type { KeyName } from '../redis/keys.js';
import { amendmentOf, MAX_AMENDMENTS } from './amendment.js';
import type { Write } from './plan.js';

/** The hashes that hold one kind of document, each by the document's id. */
export interface DocumentKeys {
  whole: KeyName;
  amendments: KeyName;
  versions: KeyName;
}

export interface Versioned {
  /** A counter and a random token. Empty if there is no such document. */
  version: string;
  /** How many amendments Redis holds since the last whole copy. */
  amendments: number;
}

/** The next version of a document, and what Redis is sent of it. */
export interface Revision extends Versioned {
  /** An amendment, or the whole document if `amendments` is 0. */
  change: unknown;
}

/** After a failover or a restore a counter can come round again. The token tells the two histories apart. */
export const nextVersion = (version: string): string => `${(versionCount(version) || 0) + 1}.${randomId(6)}`;

/** `base` is what to amend. Without one, or after enough amendments, the document is stored whole. */
export function revise(before: Versioned, base: object | null, after: object | null): Revision {
  const version = nextVersion(before.version);
  return base && after && before.amendments < MAX_AMENDMENTS
    ? { version, amendments: before.amendments + 1, change: amendmentOf(base, after) ?? {} }
    : { version, amendments: 0, change: after };
}

/** Stores a revision, or deletes the document if the revision is of nothing. */
export function revisionWrites(keys: DocumentKeys, id: string, before: Versioned, after: Revision): Write[] {
  const json = JSON.stringify(after.change);
  const writes: Write[] = [
    after.change ? ['HSET', keys.versions, id, after.version] : ['HDEL', keys.versions, id],
  ];
  if (after.amendments > 0) writes.push(['HSET', keys.amendments, `${id}:${after.amendments}`, json]);
  else {
    const old = Array.from({ length: before.amendments }, (_, index) => `${id}:${index + 1}`);
    writes.push(after.change ? ['HSET', keys.whole, id, json] : ['HDEL', keys.whole, id]);
    writes.push(['HDEL', keys.amendments, ...old]);
  }
  return writes;
}

/** Says when a document next needs a `tick`, or that it needs none. */
export const deadlineWrite = (deadlineId: string, deadline: number | null): Write =>
  deadline === null ? ['ZREM', 'deadlines', deadlineId] : ['ZADD', 'deadlines', `${deadline}`, deadlineId];
