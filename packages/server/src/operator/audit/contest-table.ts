import type { HandRecord, ReportedSeat, TableReport } from '@baize/rules';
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

/** In a contest of rounds a player has their seat for all the table's hands, and in a knockout for some of them. */
const isThereFor = ({ firstHand = 0, left }: ReportedSeat, hand: number) =>
  hand >= firstHand && hand < (left?.hands ?? Infinity);

function followStacks(
  tableId: string,
  seats: ReportedSeat[],
  records: HandRecord[],
  expired: number,
): string[] {
  const problems: string[] = [];
  const known = seats.filter(({ firstHand = 0 }) => firstHand >= expired);
  const stacks = new Map(known.map((seat) => [seat, seat.startChips]));
  for (const [index, { id, players, stopped }] of records.entries()) {
    const seated = seats.filter((seat) => isThereFor(seat, expired + index));
    for (const { playerId, name, startChips, stake, payout } of players.filter(({ seat }) => seat !== null)) {
      const seat = seated.find((each) => each.playerId === playerId);
      const had = seat && (stacks.get(seat) ?? startChips);
      if (had === undefined) problems.push(`${name} played hand ${id} without a seat at its table`);
      else if (had !== startChips)
        problems.push(`${name} began hand ${id} with ${startChips} chips, not ${had}`);
      if (seat) stacks.set(seat, startChips + (stopped ? 0 : payout - stake));
    }
  }
  for (const [{ playerId, chips }, due] of stacks)
    if (due !== chips)
      problems.push(`table ${tableId} gives ${playerId} ${chips} chips, but its hands come to ${due}`);
  return problems;
}

/** Follows a table's stacks through its hands, or through the latest of them if the others have expired. */
export async function checkTable(
  store: Store,
  tableId: string,
  { seats, handIds }: TableReport,
  isOpen: boolean,
): Promise<TableCheck> {
  // In this order, a hand that expires in between is not taken for a lost one.
  const [texts, members] = await store.read((redis, keys) =>
    Promise.all([
      handIds.length > 0 ? redis.hmget(keys.hands, ...handIds) : [],
      redis.zrangebylex(keys.handIndex, ...prefixRange(tableId)),
    ]),
  );
  const [indexed, counted] = [new Set(members.map(lastPart)), new Set(handIds)];
  // An open table may have played on since its report was read.
  const uncounted = isOpen ? [] : [...indexed].filter((id) => !counted.has(id));
  const problems = uncounted.map((id) => `hand ${id} was played and not counted`);
  const firstKept = handIds.findIndex((id, index) => indexed.has(id) || texts[index]);
  const expired = firstKept < 0 ? handIds.length : firstKept;
  const parsed = texts.slice(expired).map(parseRecord);
  const records = parsed.filter((record) => record !== null);
  if (records.length === parsed.length) problems.push(...followStacks(tableId, seats, records, expired));
  else problems.push(`the record of hand ${handIds[expired + parsed.indexOf(null)]} is missing or damaged`);
  return { problems, records, expired };
}
