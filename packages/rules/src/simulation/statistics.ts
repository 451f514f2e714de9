// @ts-expect-error jStat comes without types.
import untyped from 'jstat';
import { itemAt, sum } from '../invariant.js';

const jStat = untyped as { studentt: { inv(probability: number, freedom: number): number } };

/** The chance that an interval misses the truth, and that any of a report's differences is luck. */
const RISK = 0.05;
/** Fewer deals may not have met a bot's rare large wins or losses, so no difference is claimed. */
export const FEWEST_TELLING_DEALS = 100;
/** Beyond this many, deals share an observation, so that a long run takes no more memory. */
const MAX_OBSERVATIONS = 4096;

/** Chips won per hand. */
export interface Estimate {
  mean: number;
  interval: [low: number, high: number];
}

export interface Difference extends Estimate {
  /** The bot that won more, or as much. */
  ahead: string;
  behind: string;
  /** Whether the difference is more than luck. */
  significant: boolean;
}

/** A mean, and how far each observation pulls it. */
interface Sample {
  mean: number;
  pulls: number[];
  size: number;
}

/**
 * What each bot has won. The hands of one deal share their cards and so are not independent: one observation is all
 * that a bot has played of a deal.
 */
export class Scores {
  readonly #observations: { chips: number[]; hands: number[] }[];
  readonly #quantiles = new Map<string, number>();

  constructor(
    readonly names: string[],
    deals: number,
    /** No result of a hand, and no difference of two, is further from 0. */
    readonly bound: number,
  ) {
    const zeros = () => Array<number>(Math.min(deals, MAX_OBSERVATIONS)).fill(0);
    this.#observations = names.map(() => ({ chips: zeros(), hands: zeros() }));
  }

  add(bot: number, deal: number, net: number): void {
    const { chips, hands } = itemAt(this.#observations, bot);
    const index = deal % chips.length;
    chips[index] = itemAt(chips, index) + net;
    hands[index] = itemAt(hands, index) + 1;
  }

  get bots(): (Estimate & { hands: number })[] {
    return this.#samples().map((sample) => ({ ...this.#estimate(sample, RISK), hands: sample.hands }));
  }

  /** Every pair is one more chance for luck to look like skill, so the pairs share the risk (Bonferroni). */
  get differences(): Difference[] {
    const samples = this.#samples();
    const risk = RISK / ((samples.length * (samples.length - 1)) / 2);
    return samples.flatMap((second, index) =>
      samples.slice(0, index).map((first) => {
        const [ahead, behind] = first.mean < second.mean ? [second, first] : [first, second];
        const size = Math.min(ahead.size, behind.size);
        const pulls = ahead.pulls.map((pull, at) => pull - (behind.pulls[at] ?? 0));
        const lead = this.#estimate({ mean: ahead.mean - behind.mean, pulls, size }, risk);
        const significant = lead.interval[0] > 0 && size >= FEWEST_TELLING_DEALS;
        return { ahead: ahead.name, behind: behind.name, ...lead, significant };
      }),
    );
  }

  #samples(): (Sample & { name: string; hands: number })[] {
    return this.#observations.map(({ chips, hands }, bot) => {
      const played = sum(hands);
      const mean = sum(chips) / (played || 1);
      const pulls = chips.map((won, index) => (won - mean * itemAt(hands, index)) / (played || 1));
      return {
        name: itemAt(this.names, bot),
        hands: played,
        mean,
        pulls,
        size: hands.filter(Boolean).length,
      };
    });
  }

  /** Student's interval. */
  #estimate({ mean, pulls, size }: Sample, risk: number): Estimate {
    if (size < 2) return { mean, interval: [-this.bound, this.bound] };
    const key = `${risk} ${size}`;
    const quantile = this.#quantiles.get(key) ?? jStat.studentt.inv(1 - risk / 2, size - 1);
    this.#quantiles.set(key, quantile);
    const squares = pulls.reduce((total, pull) => total + pull * pull, 0);
    const margin = quantile * Math.sqrt((squares * size) / (size - 1));
    return { mean, interval: [Math.max(mean - margin, -this.bound), Math.min(mean + margin, this.bound)] };
  }
}
