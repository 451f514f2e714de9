import type { HandRecord } from '@baize/rules';
import { KNOCKOUT } from './contest-party.js';
import { seatedIn } from './contest-reckoning.js';

/**
 * Follows each stack through a knockout's hand records, in the order in which the hands ended. A stack that was lost,
 * changed or at two tables at once breaks its chain.
 */
export function checkKnockout({ entrants, ends }, records: HandRecord[]): string[] {
  const problems: string[] = [];
  const stacks = new Map<string, number>(entrants.map((id) => [id, KNOCKOUT.stack]));
  const inOrder = records.toSorted(
    (a, b) => a.endedAt.localeCompare(b.endedAt) || a.handNumber - b.handNumber,
  );
  for (const record of inOrder) {
    for (const { playerId, startChips, stake, payout } of seatedIn(record)) {
      if (startChips === 0 || startChips !== stacks.get(playerId))
        problems.push(
          `${playerId} had ${startChips} at ${record.tableId}, and was left ${stacks.get(playerId)}`,
        );
      stacks.set(playerId, startChips + payout - stake);
    }
  }
  const left = [...stacks.values()].filter((chips) => chips > 0).length;
  if (left > 1) problems.push(`it ended with ${left} still in`);
  for (const { playerId, chips } of ends.flatMap(({ standings, me }) => [
    ...standings,
    ...(me ? [me] : []),
  ])) {
    if (chips !== stacks.get(playerId))
      problems.push(`${playerId} was shown with ${chips}, and the hands come to ${stacks.get(playerId)}`);
  }
  return problems;
}
