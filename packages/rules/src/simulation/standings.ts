import { itemAt } from '../invariant.js';
import type { Contestant } from './contestants.js';
import type { Difference, Estimate, Scores } from './statistics.js';

export interface BotResult extends Estimate {
  name: string;
  hands: number;
  decisions: number;
  /** The decisions that it failed to make, which were played as if its time had run out. */
  failures: number;
  /** It could not be started, or was lost three times, and the table played the rest for it. */
  forfeited: boolean;
  /** By its mean, which equals share. Null if it forfeited or failed most decisions: not playing wins nothing. */
  place: number | null;
  /** The best and the worst place that luck leaves open to it. */
  places: [best: number, worst: number] | null;
}

export function standingsOf(
  contestants: Contestant[],
  scores: Scores,
): { bots: BotResult[]; differences: Difference[] } {
  const { bots: estimates, differences } = scores;
  const lines = contestants.map(({ index, name, decisions, failures, forfeited }) => {
    return { name, ...itemAt(estimates, index), decisions, failures, forfeited };
  });
  const ranked = lines.filter(
    ({ forfeited, failures, decisions }) => !forfeited && 2 * failures <= decisions,
  );
  const names = new Set(ranked.map(({ name }) => name));
  const settled = differences.filter(
    (pair) => pair.significant && names.has(pair.ahead) && names.has(pair.behind),
  );
  const bots = lines.map((line): BotResult => {
    if (!names.has(line.name)) return { ...line, place: null, places: null };
    const better = settled.filter(({ behind }) => behind === line.name).length;
    const worse = settled.filter(({ ahead }) => ahead === line.name).length;
    const place = 1 + ranked.filter(({ mean }) => mean > line.mean).length;
    return { ...line, place, places: [1 + better, ranked.length - worse] };
  });
  return { bots, differences };
}
