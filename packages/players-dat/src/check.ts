import { UnreadableFile } from './foreign-files.js';
import type { PlayerRow, Remark } from './player-row.js';
import { readPlayersFile } from './reader.js';

export interface CheckedPlayer extends Omit<PlayerRow, 'hash'> {
  /** How the file holds the password. The hash itself stays out of reports. */
  password: 'sha256' | 'argon2id' | 'plain';
}

export interface FileCheck {
  players: CheckedPlayer[];
  problems: Remark[];
  notices: Remark[];
}

/** Reads a players file as a server would, without Redis and without changing it. */
export async function checkPlayersFile(path: string): Promise<FileCheck> {
  try {
    const { document, problems, notices, plainLogins } = await readPlayersFile(path);
    const players = [...document.players()].map(({ hash, ...player }): CheckedPlayer => {
      const hashed = hash.startsWith('$') ? 'argon2id' : 'sha256';
      return { ...player, password: plainLogins.has(player.login) ? 'plain' : hashed };
    });
    return { players, problems, notices };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { players: [], problems: [{ line: error.line, message: error.message }], notices: [] };
  }
}
