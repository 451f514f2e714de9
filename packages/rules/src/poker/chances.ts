import { type Card, freshCards } from '../cards.js';
import { setOf } from './card-set.js';
import { countRunOuts, everyRunOut, type Gap, sampleRunOuts } from './run-outs.js';
import { strengthOfSet } from './strength.js';

/** A sampled chance is then within one percentage point 19 times in 20. */
const SAMPLES = 10_000;
/** Counting a run-out costs a fraction of sampling one, so this many times the samples are still counted exactly. */
const EXACT_PER_SAMPLE = 5;

const DECK = freshCards(1).map((card) => ({ card, set: setOf([card]) }));

export interface Showdown {
  /** The two cards of each hand that is known. */
  hands: readonly (readonly Card[])[];
  board: readonly Card[];
  /** How many more hands take part, of which nothing is known. */
  unknown?: number;
  /** Fewer give a rougher estimate sooner. */
  samples?: number;
}

export interface ShowdownChances {
  /** Whether the run-outs were too many to count, and were sampled. */
  estimate: boolean;
  /** For each known hand. `win`, `draw` and `lose` add up to 1, and `share` is its part of the pot on average. */
  hands: { win: number; draw: number; lose: number; share: number }[];
}

/** Each known hand's chances if nobody folds. The same question always gets the same answer. */
export function showdownChances({ hands, board, unknown = 0, samples = SAMPLES }: Showdown): ShowdownChances {
  const seen = new Set([...board, ...hands.flat()]);
  const deck = DECK.filter(({ card }) => !seen.has(card)).map(({ set }) => set);
  const shown = setOf(board);
  const toCome: Gap = { front: 0, back: 0, size: 5 - board.length };
  const strangers = Array.from({ length: unknown }, (): Gap => ({ front: 0, back: 0, size: 2 }));
  const known = hands.map((cards) => ({ set: setOf(cards), strength: 0, wins: 0, draws: 0, pots: 0 }));

  let runOuts = 0;
  const judge = () => {
    runOuts += 1;
    const front = shown.front | toCome.front;
    const back = shown.back | toCome.back;
    let best = 0;
    for (const hand of known) {
      hand.strength = strengthOfSet(front | hand.set.front, back | hand.set.back);
      best = Math.max(best, hand.strength);
    }
    let winners = 0;
    for (const stranger of strangers) {
      const strength = strengthOfSet(front | stranger.front, back | stranger.back);
      if (strength > best) return;
      if (strength === best) winners += 1;
    }
    for (const hand of known) if (hand.strength === best) winners += 1;
    for (const hand of known) {
      if (hand.strength !== best) continue;
      if (winners === 1) hand.wins += 1;
      else hand.draws += 1;
      hand.pots += 1 / winners;
    }
  };

  const gaps = [toCome, ...strangers];
  const estimate = countRunOuts(deck.length, gaps) > EXACT_PER_SAMPLE * samples;
  if (estimate) sampleRunOuts(deck, gaps, samples, judge);
  else everyRunOut(deck, gaps, judge);
  return {
    estimate,
    hands: known.map(({ wins, draws, pots }) => ({
      win: wins / runOuts,
      draw: draws / runOuts,
      lose: (runOuts - wins - draws) / runOuts,
      share: pots / runOuts,
    })),
  };
}
