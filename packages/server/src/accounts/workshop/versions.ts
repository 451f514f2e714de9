import { BOT_MAX, type RouteInput } from '@baize/protocol';
import type { StoredBot } from './shelf.js';

/** Saves that follow each other go into one version for this long. */
const VERSION_MS = 5 * 60_000;

/** A bot after a save. What another tab saved meanwhile is never written over, but stays as an earlier version. */
export function afterSave(
  before: StoredBot | undefined,
  { code, keep, revision, ...bot }: RouteInput<'POST /api/me/bots/save'>,
  isSameCode: boolean,
  now: Date,
): StoredBot {
  const at = now.toISOString();
  const earlier = before?.versions ?? [];
  const [latest] = earlier;
  const isOwn = revision === undefined || revision === before?.revision;
  const goesOn =
    latest &&
    (isSameCode || (isOwn && !latest.isKept && now.getTime() - Date.parse(latest.since) < VERSION_MS));
  const present = goesOn ? latest : { version: (latest?.version ?? 0) + 1, since: at };
  const isKept = keep === true || (isSameCode && latest?.isKept);
  return {
    ...before,
    ...bot,
    revision: (before?.revision ?? 0) + 1,
    versions: [{ ...present, at, length: code.length, isKept }, ...earlier.slice(goesOn ? 1 : 0)].slice(
      0,
      BOT_MAX.versions,
    ),
  };
}

/** Drops the oldest earlier versions until all of an account's code fits. Each bot's present code always does. */
export function withinLimit(bots: StoredBot[]): StoredBot[] {
  let excess =
    bots.flatMap(({ versions }) => versions).reduce((sum, { length }) => sum + length, 0) - BOT_MAX.allCode;
  const dropped = new Set();
  for (const version of bots
    .flatMap(({ versions }) => versions.slice(1).reverse())
    .sort((a, b) => a.at.localeCompare(b.at))) {
    if (excess <= 0) break;
    dropped.add(version);
    excess -= version.length;
  }
  return bots.map((bot) => ({ ...bot, versions: bot.versions.filter((version) => !dropped.has(version)) }));
}
