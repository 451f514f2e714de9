import type { Room } from '@baize/client';
import type { Screen } from '../terminal/screen.js';
import type { Stop } from '../terminal/stop.js';
import type { LiveBot } from './live-bot.js';

/** A bot in a room, and where it reports. */
export interface LiveSession {
  url: string;
  room: Room;
  bot: LiveBot;
  screen: Screen;
  stop: Stop;
  /** Is called however the session ends, so that nobody waits for a bot that has gone. */
  giveUpPlace: () => Promise<unknown>;
}

export const linkTo = ({ room, url }: LiveSession, path: string): string =>
  new URL(path, room.state.info?.publicUrl ?? url).href;
