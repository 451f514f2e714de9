import type { TableReport } from '@baize/rules';
import { parseStored } from '../base/attempt.js';

const PREFIX = 'contest:';

/** Contests share the index of deadlines with tables. */
export const deadlineIdOf = (code: string): string => PREFIX + code;
export const contestCodeOf = (deadlineId: string): string | null =>
  deadlineId.startsWith(PREFIX) ? deadlineId.slice(PREFIX.length) : null;

export const parseReport = (json: string | null) =>
  parseStored<TableReport>(
    json,
    ({ seats, handIds }) =>
      Array.isArray(handIds) && seats.every(({ chips }) => Number.isSafeInteger(chips) && chips >= 0),
  );
