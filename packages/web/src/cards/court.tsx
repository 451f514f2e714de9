import type { ReactNode } from 'react';
import type { Suit } from '@baize/rules';
import { SuitMark } from './suit-mark.js';

const GOLD = '#d9a943';
const SKIN = '#fbe9cf';
const INK = '#2a2622';

/** What lies behind the face, and what lies over it. */
const HEADS: Record<string, [behind: ReactNode, over: ReactNode]> = {
  K: [
    <path d="M-12-38q-5 12-2 20h28q3-8-2-20Z" fill="#e9e2d2" />,
    <>
      <path d="M-9-27q4 4 9 1 5 3 9-1 1 12-9 18-10-6-9-18Z" fill="#e9e2d2" />
      <path d="M-12-38l-3-14 8 6 7-10 7 10 8-6-3 14Z" fill={GOLD} />
      <circle cy="-43" r="2" fill="currentColor" stroke="none" />
    </>,
  ],
  Q: [
    <path d="M-10-41q-8 10-7 28h34q1-18-7-28Z" fill="#8a4b25" />,
    <>
      <path d="M-10-31q7-2 10-8 3 6 10 8v-10h-20Z" fill="#8a4b25" />
      <path d="M-10-40l-3-9 7 3 6-8 6 8 7-3-3 9q-10-3-20 0Z" fill={GOLD} />
      <path d="M-2.5-23.5q2.5 2.5 5 0Z" fill="#b3261e" stroke="#b3261e" />
    </>,
  ],
  J: [
    <path d="M-11-39q-5 10-3 18h28q2-8-3-18Z" fill={GOLD} />,
    <>
      <path d="M3-45q4-11 17-10-2 10-15 13Z" fill="#fffaf0" />
      <path d="M-12-37q-7-9 4-11 18-3 21 6l-1 5Z" fill="currentColor" />
      <path d="M-2.5-23.5q2.5 1.5 5 0" fill="none" />
    </>,
  ],
};

/** A two-headed court figure, drawn around the origin. */
export function Court({ rank, suit }: { rank: string; suit: Suit }) {
  const [behind, over] = HEADS[rank] ?? [];
  const half = (
    <g stroke={INK} strokeWidth="0.7" strokeLinejoin="round">
      {behind}
      <path d="M-25 0q0-15 17-18h16q17 3 17 18Z" fill="currentColor" />
      <path d="M-13-17 0 0l13-17-6-2-7 9-7-9Z" fill={GOLD} />
      <ellipse cy="-30" rx="9" ry="11.5" fill={SKIN} />
      <path d="M-6-32q2 1.6 4 0M2-32q2 1.6 4 0M0-31v4" fill="none" />
      {over}
      <g color="#fffaf0" stroke="none">
        <SuitMark suit={suit} x={-16} y={-6} size={7} />
        <SuitMark suit={suit} x={16} y={-6} size={7} />
      </g>
    </g>
  );
  return (
    <>
      <rect x="-25" y="-60" width="50" height="120" rx="4" fill="#f0e2bd" stroke="#c9a24e" />
      {half}
      <g transform="rotate(180)">{half}</g>
    </>
  );
}
