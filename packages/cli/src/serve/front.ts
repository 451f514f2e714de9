import type { KeptRunning, Say } from '@baize/programs';
import { renderUnicodeCompact } from 'uqr';

/** A program that stands between the internet and the room. */
export type Front = (room: FrontedRoom) => Promise<KeptRunning>;

export interface FrontedRoom {
  /** Where the room listens on this machine. */
  url: string;
  setPublicUrl(url: string): void;
  say: Say;
}

export const withQrCode = (text: string, url: string): string =>
  `${text}\n${renderUnicodeCompact(url, { border: 2 })}`;

/** A program that keeps failing in one way is told of once. */
export function withoutRepeats(say: Say): Say {
  let last = '';
  return (line) => void (line !== last && say((last = line)));
}
