// Bots that people write in the page. The room keeps their code, and never runs it.
import type { BotStrength, GameId } from '@baize/rules';

export const BOT_LANGUAGES = ['javascript', 'python'] as const;
export type BotLanguage = (typeof BOT_LANGUAGES)[number];

/** For one account. `code` is one version's characters, and `allCode` those of all its versions, of which the oldest go first. */
export const BOT_MAX = { bots: 20, name: 40, code: 30_000, versions: 20, allCode: 1_000_000 } as const;
export const LEAGUE_MAX = { bots: 200, kept: 500 } as const;

export interface SavedBot {
  id: string;
  name: string;
  game: GameId;
  language: BotLanguage;
  /** Goes up with every save. */
  revision: number;
  /** ISO 8601, like the times below. */
  updatedAt: string;
  handedInAt: string | null;
  /** Newest first. The first is the present code. */
  versions: { version: number; at: string }[];
}

export interface HandedInBot {
  name: string;
  language: BotLanguage;
  code: string;
  handedInAt: string;
}

export interface PupilsBot {
  playerId: string;
  login: string;
  /** The pupil's real name. */
  name: string;
  bot: HandedInBot | null;
}

/** How one bot did, as `simulate` reports it. */
export interface LeagueResult {
  /** Null for a built-in opponent. */
  playerId: string | null;
  builtin?: BotStrength | 'builtin' | 'random' | undefined;
  mean: number;
  /** Null where nothing is known. */
  interval: [number | null, number | null];
  hands: number;
  decisions: number;
  failures: number;
  forfeited: boolean;
  place: number | null;
  places: [number, number] | null;
}

export interface League {
  id: string;
  at: string;
  class: string;
  game: GameId;
  seed: string;
  hands: number;
  deals: number;
  /** A pupil's login and real name are looked up on reading, and are null once the account has been removed. */
  results: (LeagueResult & { login: string | null; name: string | null })[];
}
