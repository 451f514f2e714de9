export type HistoryFormat = 'phh' | 'pokerstars';

export function handHistory(...parts: unknown[]): string {
  throw new Error(`Hand histories cannot be written yet (${parts.length}).`);
}

export const handHistories = handHistory;
