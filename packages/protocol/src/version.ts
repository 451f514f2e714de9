import type { TableOptions } from '@baize/rules';

/** Raised only by a change that would break a client. Added fields, events and codes don't raise it. */
export const PROTOCOL_VERSION = 1;

/** What a client must say that it understands, since one that doesn't would show it wrongly. */
export const FEATURES = ['playersDeal', 'contests'] as const;
export type Feature = (typeof FEATURES)[number];

/** Lists a client's features over HTTP, with commas between them, as `features` does in the handshake. */
export const FEATURES_HEADER = 'baize-features';

export const featureNeeded = ({ dealer, mustPlay }: TableOptions): Feature | null =>
  mustPlay ? 'contests' : dealer === 'players' ? 'playersDeal' : null;

/**
 * A table's version is a counter, a dot and a random token. The token tells apart two histories that
 * reached the same count, as after Redis has been rolled back.
 */
export const versionCount = (version: string): number => Number.parseInt(version, 10);
