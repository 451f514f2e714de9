// Hands of hold'em in the formats that other poker tools read.
import type { HoldemRecord } from '../hand/record.js';
import { phhText } from './phh-text.js';
import { pokerStarsText } from './pokerstars-text.js';
import { seenHand } from './seen-hand.js';

export { checkPhh, type PhhVerdict } from './phh-check.js';

export type HistoryFormat = 'phh' | 'pokerstars';

/** One stored hand, with only the cards that this account may see, or anyone (null). */
export function handHistory(format: HistoryFormat, record: HoldemRecord, viewerId: string | null): string {
  const hand = seenHand(record, viewerId);
  return `${(format === 'phh' ? phhText(hand) : pokerStarsText(hand, viewerId)).join('\n')}\n`;
}

/** Several hands for one file. A long file can be made in parts, each of which says where its numbering starts. */
export const handHistories = (
  format: HistoryFormat,
  records: readonly HoldemRecord[],
  viewerId: string | null,
  firstNumber = 1,
): string =>
  records
    .map((record, index) => {
      const text = handHistory(format, record, viewerId);
      return format === 'phh' ? `[${firstNumber + index}]\n${text}\n` : `${text}\n\n\n`;
    })
    .join('');
