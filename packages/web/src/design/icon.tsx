const RING = 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0Z';
const SHIELD = 'M12 3 5 6v6c0 4 3 7.5 7 9 4-1.5 7-5 7-9V6Z';
const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5Z';

/** Each is one stroked path on a 24 by 24 grid. */
const PATHS = {
  back: 'm14.5 5.5-6.5 6.5 6.5 6.5',
  bell: 'M6 16.5V11a6 6 0 0 1 12 0v5.5l1.5 2h-15Zm4 4.5h4',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5Zm0 0v13',
  bot: 'M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Zm5 0V4.5M9 12.5v2m6-2v2',
  cards:
    'M10 4h8a1.5 1.5 0 0 1 1.5 1.5v11A1.5 1.5 0 0 1 18 18h-8a1.5 1.5 0 0 1-1.5-1.5v-11A1.5 1.5 0 0 1 10 4ZM5.5 7.5l-2.5 1L7 21l4-1M14 8.5l2 2.5-2 2.5-2-2.5Z',
  chat: 'M6 5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-4 3.5V17H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2Z',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: `${RING}M12 7v5l3 2`,
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5.5 15A1.5 1.5 0 0 1 4 13.5V6a2 2 0 0 1 2-2h7.5A1.5 1.5 0 0 1 15 5.5',
  crown: 'm4 8 4.5 4L12 5.5l3.5 6.5L20 8l-1.5 10h-13Z',
  download: 'M12 4v11m-4.5-4L12 15.5l4.5-4.5M5 20h14',
  eye: 'M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5s-7-2-9.5-6.5ZM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0Z',
  flag: 'M5.5 21V4m0 1h13l-3 4 3 4h-13',
  forward: 'm9.5 5.5 6.5 6.5-6.5 6.5',
  globe: `${RING}M3 12h18M12 3c-4.5 5-4.5 13 0 18 4.5-5 4.5-13 0-18Z`,
  hint: 'M9 17.5h6M10 21h4M9 14.5a6 6 0 1 1 6 0',
  history: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5',
  keyboard:
    'M4.5 6h15A1.5 1.5 0 0 1 21 7.5v9a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 16.5v-9A1.5 1.5 0 0 1 4.5 6ZM7 10h.1m4.9 0h.1m4.9 0h.1M8 14.5h8',
  leave: 'M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4m5-12 4 4-4 4m4-4H9',
  lock: 'M7 11h10a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2Zm1 0V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  offline:
    'm4 4 16 16M3 9.5A13 13 0 0 1 6 7.3m4.5-1.2A13 13 0 0 1 21 9.5M6.5 13a8 8 0 0 1 3.5-1.8M9.5 16.3a4 4 0 0 1 5 0M12 19.5v.1',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M7.5 5v14l11-7Z',
  plus: 'M12 5v14M5 12h14',
  screen:
    'M4.5 4.5h15A1.5 1.5 0 0 1 21 6v9a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 15V6a1.5 1.5 0 0 1 1.5-1.5Zm7.5 12V20m-4 0h8',
  send: 'M4 5l17 7-17 7 3-7Zm3 7h6',
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M16 7a2 2 0 1 1-4 0 2 2 0 0 1 4 0Zm-4 10a2 2 0 1 1-4 0 2 2 0 0 1 4 0Z',
  share: 'M12 15V4M8 7.5 12 3.5l4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6',
  shield: SHIELD,
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  swap: 'M4 8h15m-3.5-4L19.5 8l-4 4M20 16H5m3.5-4-4 4 4 4',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0Zm0 2H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6m-4 0h8',
  user: 'M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0ZM4.5 20.5c1-3.5 3.5-5 7.5-5s6.5 1.5 7.5 5',
  users:
    'M12.5 8.5a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0ZM2.5 19.5C3.5 16.5 5.5 15 9 15s5.5 1.5 6.5 4.5M16 5.2a3.5 3.5 0 0 1 0 6.6m2 3.7c2 .7 3 2 3.5 4',
  verified: `${SHIELD}m-3 9 2.2 2.2L15.2 10`,
  warning: 'M12 4 2.5 20h19Zm0 6v4.5m0 2.7v.1',
} as const;

export type IconName = keyof typeof PATHS;

/** These are mirrored where the page is read from the right. */
const POINTING: IconName[] = ['back', 'forward', 'leave', 'send'];

/** Decoration only: whatever holds an icon needs words of its own. */
export function Icon({ name, size = '1.25em' }: { name: IconName; size?: number | string }) {
  return (
    <svg
      className="icon"
      data-points={POINTING.includes(name) || undefined}
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
