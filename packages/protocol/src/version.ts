/** Raised only by a change that would break a client. Added fields, events and codes don't raise it. */
export const PROTOCOL_VERSION = 1;

/**
 * A table's version is a counter, a dot and a random token. The token tells apart two histories that
 * reached the same count, as after Redis has been rolled back.
 */
export const versionCount = (version: string): number => Number.parseInt(version, 10);

/** Carries a GET's `invite`, which in a query would reach the logs of proxies. */
export const INVITE_HEADER = 'baize-invite';
