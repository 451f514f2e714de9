import { programFlag } from '../bot-mark.js';
import { growthOf } from '../table/contest-feats.js';
import type { Feats } from '../table/contest-types.js';
import type { Award, Entry, NamedEntrant } from './types.js';

/** A stack that has not grown by this much has hardly come back. */
const LEAST_COMEBACK = 1.5;

export const nameOf = ({ playerId, name, bot, ...entry }: NamedEntrant): NamedEntrant => ({
  ...{ playerId, name, bot, ...programFlag(entry) },
});

/** Whoever scores highest, if that is anything. Of equals, the first. */
function best(entries: Entry[], scoreOf: (feats: Feats, entry: Entry) => number) {
  let found: { to: NamedEntrant; feats: Feats } | null = null;
  let highest = 0;
  for (const entry of entries) {
    const { feats, left, turns } = entry;
    if (!feats || left === 'removed' || !turns?.own) continue;
    const score = scoreOf(feats, entry);
    if (score > highest) [found, highest] = [{ to: nameOf(entry), feats }, score];
  }
  return found;
}

export function biggestPotOf(entries: Entry[]): Extract<Award, { kind: 'biggestPot' }> | null {
  const found = best(entries, ({ pot }) => pot?.chips ?? 0);
  return found?.feats.pot ? { kind: 'biggestPot', to: found.to, ...found.feats.pot } : null;
}

/** `entries` are in the order of the standings, so that of two equals the one who ranks higher gets an award. */
export function awardsOf(entries: Entry[], startingStack: number): Award[] {
  const comeback = best(entries, ({ climb }) =>
    climb[0] < startingStack && growthOf(climb) >= LEAST_COMEBACK ? growthOf(climb) : 0,
  );
  const knockouts = best(entries, (feats) => feats.knockouts);
  const handsWon = best(entries, (feats) => feats.handsWon);
  const awards: (Award | null)[] = [
    biggestPotOf(entries),
    comeback && {
      kind: 'comeback',
      to: comeback.to,
      from: comeback.feats.climb[0],
      chips: comeback.feats.climb[1],
    },
    knockouts && { kind: 'knockouts', to: knockouts.to, count: knockouts.feats.knockouts },
    handsWon && { kind: 'handsWon', to: handsWon.to, count: handsWon.feats.handsWon },
  ];
  return awards.filter((award) => award !== null);
}
