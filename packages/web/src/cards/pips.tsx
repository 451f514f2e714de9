import type { Suit } from '@baize/rules';
import { SuitMark } from './suit-mark.js';

/** For each number, the heights of its side-by-side pairs and of its single pips, from -1 to 1. */
const PATTERNS: Record<string, [pairs: number[], singles: number[]]> = {
  2: [[], [-0.7, 0.7]],
  3: [[], [-0.9, 0, 0.9]],
  4: [[-0.7, 0.7], []],
  5: [[-0.8, 0.8], [0]],
  6: [[-0.9, 0, 0.9], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.36, 0.36, 1], [0]],
  T: [
    [-1, -0.33, 0.33, 1],
    [-0.67, 0.67],
  ],
};

/** The middle of an ace or a number card, drawn around the origin. */
export function Pips({ rank, suit }: { rank: string; suit: Suit }) {
  const pattern = PATTERNS[rank];
  if (!pattern) {
    return (
      <>
        <path d="M0-44 26 0 0 44-26 0Z" fill="none" stroke="#c9a24e" strokeWidth="1.2" />
        <SuitMark suit={suit} x={0} y={0} size={32} />
      </>
    );
  }
  const [pairs, singles] = pattern;
  const size = pairs.length === 0 ? 29 : pairs.length < 4 ? 21 : 18;
  const places = [
    ...pairs.flatMap((y) => [[-13.5, y] as const, [13.5, y] as const]),
    ...singles.map((y) => [0, y] as const),
  ];
  return places.map(([x, y]) => <SuitMark key={`${x} ${y}`} suit={suit} x={x} y={y * 46} size={size} />);
}
