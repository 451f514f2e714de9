import { type HandRecord, itemAt, type TableReport } from '@baize/rules';
import { parseStored } from '../../base/attempt.js';
import type { Store } from '../../redis/store.js';
import { lastPart, prefixRange } from '../../tables/listing.js';

export interface TableCheck {
  problems: string[];
  records: HandRecord[];
  /** How many of its first hands are no longer kept. */
  expired: number;
}

const parseRecord = (json: string | null) =>
  parseStored<HandRecord>(json, ({ players, steps }) => Array.isArray(players) && Array.isArray(steps));

/** Follows a table's stacks through its hands, or through the latest of them if the others have expired. */
export async function checkTable(
  store: Store,
  tableId: string,
  { seats, handIds }: TableReport,
  isOpen: boolean,
): Promise<TableCheck> {
  const [members, texts = []] = await store.run<[string[], (string | null)[]?]>([
    ['ZRANGEBYLEX', store.keys.handIndex, ...prefixRange(tableId)],
    ...(handIds.length > 0 ? [['HMGET', store.keys.hands, ...handIds] satisfies [string, ...string[]]] : []),
  ]);
  const indexed = members.map(lastPart);
  // An open table may have played on since its report was read.
  const uncounted = isOpen ? [] : indexed.filter((id) => !handIds.includes(id));
  const problems = uncounted.map((id) => `hand ${id} was played and not counted`);
  const firstKept = handIds.findIndex((id, index) => indexed.includes(id) || texts[index]);
  const expired = firstKept < 0 ? handIds.length : firstKept;
  const stacks = new Map(expired > 0 ? [] : seats.map(({ playerId, startChips }) => [playerId, startChips]));
  const records: HandRecord[] = [];
  for (const [index, id] of handIds.entries()) {
    if (index < expired) continue;
    const record = parseRecord(itemAt(texts, index));
    if (!record)
      return { problems: [...problems, `the record of hand ${id} is missing or damaged`], records, expired };
    records.push(record);
    for (const { playerId, name, seat, startChips, stake, payout } of record.players) {
      if (seat === null) continue;
      const had = stacks.get(playerId) ?? startChips;
      if (had !== startChips) problems.push(`${name} began hand ${id} with ${startChips} chips, not ${had}`);
      stacks.set(playerId, startChips + (record.stopped ? 0 : payout - stake));
    }
  }
  for (const { playerId, chips } of seats) {
    const due = stacks.get(playerId) ?? chips;
    if (due !== chips)
      problems.push(`table ${tableId} gives ${playerId} ${chips} chips, but its hands come to ${due}`);
  }
  return { problems, records, expired };
}
