// Whatever someone else does to me is told by a notice, which stays on every page until I say that I have read it.
import type { Notice } from '@baize/protocol';
import { noticeText } from '../words/refusals.js';
import { personalStore } from './personal.js';

const MAX_UNREAD = 20;
const MAX_READ = 100;

export interface PersonalNotice {
  /** Names the occasion, so that telling of it twice, or again after it was read, shows nothing more. */
  id?: string;
  text: string;
  /** A page of the room that says more. */
  link?: { href: string; label: string };
}

const useStored = personalStore('notices', { unread: [] as PersonalNotice[], readIds: [] as string[] });

const isSame = (one: PersonalNotice, other: PersonalNotice) =>
  (one.id ?? one.text) === (other.id ?? other.text);

/** The room's own notices, which it keeps with the account, and then those that the page raised. */
export function useUnreadNotices(kept: readonly Notice[] = []): PersonalNotice[] {
  const { unread, readIds } = useStored();
  return [
    ...kept
      .filter(({ id }) => !readIds.includes(id))
      .map((notice) => ({ id: notice.id, text: noticeText(notice) })),
    ...unread,
  ];
}

export function notify(notice: PersonalNotice): void {
  const { unread, readIds } = useStored.getState();
  if ((notice.id && readIds.includes(notice.id)) || unread.some((other) => isSame(other, notice))) return;
  useStored.setState({ unread: [...unread, notice].slice(-MAX_UNREAD) });
}

export function markRead(notice: PersonalNotice): void {
  useStored.setState(({ unread, readIds }) => ({
    unread: unread.filter((other) => !isSame(other, notice)),
    readIds: notice.id ? [...readIds, notice.id].slice(-MAX_READ) : readIds,
  }));
}

export const clearNotices = (): void => void useStored.setState({ unread: [] });
