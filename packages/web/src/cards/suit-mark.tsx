import type { Suit } from '@baize/rules';

/** Each fills a square of 20 units around the origin. Paths, because phones draw the glyphs as emoji. */
const OUTLINES: Record<Suit, string> = {
  S: 'M0-10C2.5-5.5 9-2.5 9 2.3a4.3 4.3 0 0 1-8 2.2Q1.3 8.3 3.6 10h-7.2Q-1.3 8.3-1 4.5a4.3 4.3 0 0 1-8-2.2C-9-2.5-2.5-5.5 0-10Z',
  H: 'M0 10C-2.5 5.5-9.5 1-9.5-4.2A4.9 4.9 0 0 1 0-5.8a4.9 4.9 0 0 1 9.5 1.6C9.5 1 2.5 5.5 0 10Z',
  C: 'M-2.6-1.9a4.5 4.5 0 1 1 5.2 0A4.5 4.5 0 1 1 1 4Q1.2 8.3 3.6 10h-7.2Q-1.2 8.3-1 4a4.5 4.5 0 1 1-1.6-5.9Z',
  D: 'M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10Z',
};

export function SuitMark({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  return (
    <path d={OUTLINES[suit]} fill="currentColor" transform={`translate(${x} ${y}) scale(${size / 20})`} />
  );
}
