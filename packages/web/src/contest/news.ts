import type { ContestView } from '@baize/rules';
import { isolate } from '../design/isolate.js';
import { counted, ENDINGS, placeOf } from './words.js';

export interface News {
  headline: string;
  detail: string;
}

/** Where a contest that has started stands, for anyone. */
export function progressOf(contest: ContestView, nextRoundInSeconds: number | null): string {
  const { round, tablesPlaying, tableCount, nextRoundAt, pausedAt, end } = contest;
  if (end) return 'The last hands are being played.';
  if (pausedAt !== null) return 'The host has paused the contest.';
  if (nextRoundAt !== null)
    return `Round ${round + 1} starts ${nextRoundInSeconds ? `in ${nextRoundInSeconds} s` : 'now'}.`;
  const tables = tableCount === 1 ? 'The table' : `${tablesPlaying} of ${tableCount} tables`;
  return `${tables} ${tablesPlaying === 1 ? 'is' : 'are'} playing round ${round}.`;
}

function beforeStart({ me, host, entrants }: ContestView, isHost: boolean): News {
  if (isHost) {
    return entrants < 2
      ? { headline: 'Invite your players', detail: 'Share the code or the link. It takes two to start.' }
      : { headline: `${counted(entrants, 'entrant')} so far`, detail: 'Start when everyone is in.' };
  }
  if (!me) return { headline: 'Enter the contest', detail: 'Equal stacks, and the most chips wins.' };
  return {
    headline: `You’re in, ${isolate(me.name)}`,
    detail: `When ${isolate(host.name)} starts, this page takes you to your table.`,
  };
}

function afterEnd({ me, entrants, end }: ContestView): News {
  const ending = ENDINGS[end ?? 'rounds'];
  if (!me?.rank) return { headline: 'This contest has finished', detail: ending };
  return {
    headline: me.rank === 1 ? 'You came first!' : `You came ${placeOf(me.rank, entrants)}`,
    detail: `You finished with ${counted(me.chips, 'chip')}. ${ending}`,
  };
}

function duringPlay(contest: ContestView, progress: string, isHost: boolean): News {
  const { me, open, round, entrants, options, end } = contest;
  if (me?.left) return { headline: 'You have withdrawn', detail: progress };
  if (!me?.rank) {
    const headline = `Round ${Math.max(1, round)} of ${options.rounds}`;
    if (isHost) return { headline, detail: progress };
    return open
      ? { headline: 'You can still enter', detail: `You play from round ${round + 1}, with a full stack.` }
      : { headline, detail: `${progress} It is too late to enter, but you can watch.` };
  }
  if (me.chips === 0)
    return { headline: 'You are out of chips', detail: `You are ${placeOf(me.rank, entrants)}. ${progress}` };
  if (me.latecomer && !end)
    return {
      headline: `You’re in from round ${round + 1}`,
      detail: `${progress} You will be taken to your table.`,
    };
  const isLast = end !== null || round === options.rounds;
  const next = me.tableId ? '' : isLast ? ' The results come next.' : ' You will be taken to your table.';
  return { headline: `You are ${placeOf(me.rank, entrants)}`, detail: progress + next };
}

/** What one viewer most needs to know, when they are not at a table. */
export function newsFor(contest: ContestView, isHost: boolean, nextRoundInSeconds: number | null): News {
  const { status, removed, entrants, open } = contest;
  if (removed)
    return { headline: 'The host has removed you', detail: 'You can no longer play in this contest.' };
  if (status === 'finished') return afterEnd(contest);
  if (status === 'playing') return duringPlay(contest, progressOf(contest, nextRoundInSeconds), isHost);
  if (!open && !contest.me && !isHost)
    return {
      headline: 'This contest is full',
      detail: `It has ${counted(entrants, 'entrant')}. You can watch.`,
    };
  return beforeStart(contest, isHost);
}
