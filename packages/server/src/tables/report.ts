import type { TableReport } from '@baize/rules';

const PREFIX = 'contest:';

/** Contests share the index of deadlines with tables. */
export const deadlineIdOf = (code: string): string => PREFIX + code;
export const contestCodeOf = (deadlineId: string): string | null =>
  deadlineId.startsWith(PREFIX) ? deadlineId.slice(PREFIX.length) : null;

/** Null where the text is missing or is not a contest table's report. */
export function parseReport(json: string | null): TableReport | null {
  try {
    const report = JSON.parse(json ?? '') as TableReport;
    const isSound = report.seats.every(({ chips }) => Number.isSafeInteger(chips) && chips >= 0);
    return isSound && Array.isArray(report.handIds) ? report : null;
  } catch {
    return null;
  }
}
