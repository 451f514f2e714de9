import { InvalidArgumentError, Option } from 'commander';

export const DEFAULT_URL = 'http://127.0.0.1:3000';

export interface TableAddress {
  /** The room, if the table was given as a link. */
  url?: string;
  id: string;
  invite?: string;
}

export interface ContestAddress {
  /** The room, if the contest was given as a link. */
  url?: string;
  code: string;
}

const hasScheme = (text: string) => text.includes('://');

/** `host:3000` is taken as `http://host:3000`. */
export function parseUrl(text: string): string {
  const full = hasScheme(text) ? text : `http://${text}`;
  if (/^https?:/i.test(full) && URL.canParse(full)) return new URL(full).origin;
  throw new InvalidArgumentError(`A room's address looks like ${DEFAULT_URL}.`);
}

/** Takes `ID`, `ID#INVITE`, or a table's link. */
export function parseTable(text: string): TableAddress {
  const [, room, id, invite] =
    /^(?:(.+)\/t\/)?([\w-]{1,40})\/?(?:\?[^#]*)?(?:#([\w-]{1,64})?)?$/.exec(text.trim()) ?? [];
  if (id) return { url: room && parseUrl(room), id, invite };
  throw new InvalidArgumentError(`Give a table's id, or its link, which looks like ${DEFAULT_URL}/t/ID.`);
}

/** Takes a contest's code, however it is spaced, or its link. Whether the code is a right one is for the room to say. */
export function parseContest(text: string): ContestAddress {
  const [, room, code] = /^(?:(.+)\/c\/)?([^/?#]{1,40})(?:[/?#].*)?$/.exec(text.trim()) ?? [];
  if (code && (room || !text.includes('/'))) return { url: room && parseUrl(room), code };
  throw new InvalidArgumentError(
    `Give a contest's code, or its link, which looks like ${DEFAULT_URL}/c/CODE.`,
  );
}

export const urlOption = () =>
  new Option('--url <url>', `the room's address (default: that of the link, or ${DEFAULT_URL})`).argParser(
    parseUrl,
  );
