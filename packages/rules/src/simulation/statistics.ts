// @ts-expect-error jStat comes without types.
import untyped from 'jstat';
import { itemAt } from '../invariant.js';

const jStat = untyped as { studentt: { inv(probability: number, freedom: number): number } };

/** The chance that an interval misses the truth, and that any of a report's differences is luck. */
const RISK = 0.05;
/** Beyond this, t is the normal distribution to five figures, and jStat begins to lose them. */
const MAX_FREEDOM = 1e6;
/** Fewer deals may not have met a bot's rare large wins or losses, so no difference is claimed. */
export const FEWEST_TELLING_DEALS = 100;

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

/** The mean and spread of whole numbers in constant memory, by Welford's method. */
class Sample {
  count = 0;
  total = 0;
  #squares = 0;

  add(value: number): void {
    const before = this.total / (this.count || 1);
    this.count += 1;
    this.total += value;
    this.#squares += (value - before) * (value - this.total / this.count);
  }

  /** Half the width of Student's interval for the mean. */
  margin(risk: number): number {
    const freedom = this.count - 1;
    if (freedom < 1) return Infinity;
    const error = Math.sqrt(Math.max(0, this.#squares) / freedom / this.count);
    return jStat.studentt.inv(1 - risk / 2, Math.min(freedom, MAX_FREEDOM)) * error;
  }
}

/**
 * What each bot has won. The rotations of a deal share its cards and so are not independent: one observation is a
 * bot's total over a whole deal.
 */
export class Scores {
  readonly #bots: Sample[];
  readonly #pairs: { first: number; second: number; lead: Sample }[];

  constructor(
    readonly names: string[],
    /** No result of a hand, and no difference of two, is further from 0. */
    readonly bound: number,
  ) {
    this.#bots = names.map(() => new Sample());
    this.#pairs = names.flatMap((_, second) =>
      names.slice(0, second).map((_, first) => ({ first, second, lead: new Sample() })),
    );
  }

  addDeal(totals: number[]): void {
    this.#bots.forEach((sample, bot) => sample.add(itemAt(totals, bot)));
    for (const { first, second, lead } of this.#pairs)
      lead.add(itemAt(totals, first) - itemAt(totals, second));
  }

  get bots(): ({ name: string } & Estimate)[] {
    return this.#bots.map((sample, bot) => ({
      name: itemAt(this.names, bot),
      ...this.#estimate(sample, RISK),
    }));
  }

  /** Every pair is one more chance for luck to look like skill, so the pairs share the risk (Bonferroni). */
  get differences(): Difference[] {
    return this.#pairs.map(({ first, second, lead }) => {
      const { mean, interval } = this.#estimate(lead, RISK / this.#pairs.length, lead.total < 0 ? -1 : 1);
      const [ahead, behind] = lead.total < 0 ? [second, first] : [first, second];
      return {
        ahead: itemAt(this.names, ahead),
        behind: itemAt(this.names, behind),
        mean,
        interval,
        significant: interval[0] > 0 && lead.count >= FEWEST_TELLING_DEALS,
      };
    });
  }

  #estimate(sample: Sample, risk: number, sign = 1): Estimate {
    const rotations = this.names.length;
    const mean = (sign * sample.total) / (sample.count * rotations);
    const margin = sample.margin(risk) / rotations;
    return { mean, interval: [Math.max(mean - margin, -this.bound), Math.min(mean + margin, this.bound)] };
  }
}
