/** What one tap can send from a seat. */
export const REACTIONS = ['clap', 'laugh', 'wow', 'think', 'sad', 'cool'] as const;

export interface Reaction {
  tableId: string;
  playerId: string;
  reaction: (typeof REACTIONS)[number];
}

const CONTEST_CHAT = 'contest-';

/** A contest's one chat goes by this in place of a table's id. */
export const chatIdOfContest = (code: string): string => CONTEST_CHAT + code;

export const contestOfChat = (tableId: string): string | null =>
  tableId.startsWith(CONTEST_CHAT) ? tableId.slice(CONTEST_CHAT.length) : null;
