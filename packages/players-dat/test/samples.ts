import { createHash } from 'node:crypto';
import { readPlayers } from '@baize/players-dat';

export const hashOf = (login) => createHash('sha256').update(`pw-${login}`).digest('hex');
export const ARGON = `$argon2id$v=19$m=19456,t=2,p=1$${'c2FsdA'.repeat(3)}AAAA$${'h'.repeat(43)}`;

export const CLUB = [
  ['Wren', 10, 'Zoë Marsh', 'wren@example.com', '2000-01-18'],
  ['Heron', 1500, 'Ivo Reed', 'heron@example.com', '1999-02-22'],
  ['Plover', 0, 'Una Sand', 'plover@example.com', '1998-01-09'],
].map(([login, chips, name, email, birthdate]) => ({
  login,
  hash: hashOf(login),
  chips,
  name,
  email,
  birthdate,
}));

export const cellsOf = (player) =>
  Object.values({ ...player, birthdate: player.birthdate.replaceAll('-0', '-') });
export const rowOf = (login, chips, rest = '|||') => `${login}|${hashOf(login)}|${chips}${rest}\n`;
export const clubText = (delimiter = '|', end = '\n', cell = (value) => value) =>
  CLUB.map((player) => cellsOf(player).map(cell).join(delimiter) + end).join('');

export async function read(content) {
  const file = await readPlayers(Buffer.from(content));
  return { ...file, players: [...file.document.players()] };
}

export const bytesOf = (document) => Buffer.concat(document.chunks());
