import type { Reaction } from '@baize/protocol';

export type Face = Reaction['reaction'];

const EYES = 'M8.5 9v1.2M15.5 9v1.2';

/** Each face's lines, and what is filled in. They are drawn, since a school's computers may have no emoji. */
const FACES: Record<Face, { lines: string; filled?: string; tear?: true }> = {
  clap: {
    lines: '',
    filled:
      'M5.5 11h2.3v7H5.5Zm3.2 0 2.8-5.8q2 .2 1.7 2.3L12.8 10h4q1.7.2 1.4 1.9l-1 4.7q-.4 1.4-1.8 1.4H8.7Z',
  },
  laugh: { lines: 'm6.5 8 3 1.5-3 1.5m11-3-3 1.5 3 1.5', filled: 'M6.5 13.5h11a5.5 5.5 0 0 1-11 0Z' },
  wow: { lines: `${EYES}M6.5 6.3 9 5.5m8.5.8L15 5.5`, filled: 'M12 13a2.6 3.2 0 1 0 .1 0Z' },
  think: { lines: `${EYES}M6.5 7h3.5m4-1.5q2-1 3.5.5M9 16.5l6-1.5` },
  sad: { lines: `${EYES}M8 17.5q4-4 8 0`, tear: true },
  cool: {
    lines: 'M3 8.5h18M9 16.5q4 2 7-1.5',
    filled: 'M4.5 8.5H11v2a3.2 3.2 0 0 1-6.5 0Zm8.5 0h6.5v2a3.2 3.2 0 0 1-6.5 0Z',
  },
};

export function ReactionFace({ reaction }: { reaction: Face }) {
  const { lines, filled, tear } = FACES[reaction];
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.5" fill="var(--brass-bright)" />
      <path
        d={lines}
        fill="none"
        stroke="var(--on-brass)"
        strokeWidth="1.7"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path d={filled} fill="var(--on-brass)" />
      {tear && <path d="M18 11q2.5 3.5 1.5 4.5t-3 0 1.5-4.5Z" fill="#2f7fd6" />}
    </svg>
  );
}
