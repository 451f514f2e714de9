import type { HandRecord } from '@baize/rules';
import { CONTEST } from './contest-party.js';

// Works each contest out from its hand records alone, and compares that with what its viewers were shown.

export const seatedIn = ({ players }: HandRecord) => players.filter(({ seat }) => seat !== null);

function checkRound(round: number, records: HandRecord[], { game, entrants }, stacks: Map<string, number>) {
  const problems: string[] = [];
  const seated: string[] = [];
  /** The stacks at each table before the round, in the order of the tables. */
  const before: number[][] = [];
  for (const tableId of [...new Set(records.map(({ tableId }) => tableId))].sort()) {
    const hands = records
      .filter((hand) => hand.tableId === tableId)
      .sort((a, b) => a.handNumber - b.handNumber);
    const ids = seatedIn(hands[0]).map(({ playerId }) => playerId);
    seated.push(...ids);
    before.push(ids.map((id) => stacks.get(id)));
    const due = Array.from(
      { length: game === 'highlow' ? ids.length : CONTEST.hands },
      (_, index) => index + 1,
    );
    const played = hands.map(({ handNumber }) => handNumber);
    if (`${played}` !== `${due}`) problems.push(`table ${tableId} played hands ${played}, not ${due}`);
    for (const { playerId, startChips, stake, payout } of hands.flatMap(seatedIn)) {
      if (startChips !== stacks.get(playerId))
        problems.push(`${playerId} had ${startChips} at ${tableId}, not ${stacks.get(playerId)}`);
      stacks.set(playerId, startChips + payout - stake);
    }
  }
  if (`${seated.toSorted()}` !== `${entrants.toSorted()}`) problems.push(`round ${round} seated ${seated}`);
  if (before.some((table, index) => index > 0 && Math.max(...table) > Math.min(...before[index - 1])))
    problems.push(`round ${round} was not seated by standing`);
  return problems;
}

export function checkRounds(contest, records: HandRecord[]): string[] {
  const stacks = new Map<string, number>(contest.entrants.map((id) => [id, CONTEST.stack]));
  const problems = Array.from({ length: CONTEST.rounds }, (_, index) => {
    const played = records.filter(({ tableId }) => tableId.split('-')[1] === `${index + 1}`);
    return checkRound(index + 1, played, contest, stacks);
  }).flat();
  const rankOf = (chips: number) => 1 + [...stacks.values()].filter((other) => other > chips).length;
  const due = [...stacks].map(([id, chips]) => `${rankOf(chips)} ${id} ${chips}`).sort();
  for (const { standings, end } of contest.ends) {
    const shown = standings.map(({ rank, playerId, chips }) => `${rank} ${playerId} ${chips}`).sort();
    if (`${shown}` !== `${due}`) problems.push(`someone was shown ${shown}, and the hands come to ${due}`);
    if (end !== 'rounds') problems.push(`it ended early (${end})`);
  }
  return problems;
}
