import { type ContestStanding, type ContestView, refusalToReturn } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { isolate } from '../design/isolate.js';
import { endingOf, isKnockout, placeOf, roundOf } from './words.js';

export interface News {
  headline: string;
  detail: string;
}

const news = (headline: string, ...sentences: (string | false | null)[]): News => ({
  headline,
  detail: sentences.filter(Boolean).join(' '),
});

/** Where a contest that has started stands, for anyone. */
export function progressOf(contest: ContestView, seconds: number | null): string {
  const { round, tablesPlaying, tableCount, nextRoundAt, pausedAt, end, options } = contest;
  const next = round + 1;
  if (end) return t`The last hands are being played.`;
  if (pausedAt !== null) return t`The host has paused the contest.`;
  if (contest.lastCallAt !== null) return t`Waiting to see if anyone comes back in.`;
  if (isKnockout(options))
    return tableCount === 1
      ? t`Everyone who is left is at one table.`
      : plural(tableCount, { one: '# table is playing.', other: '# tables are playing.' });
  if (nextRoundAt !== null)
    return seconds ? t`Round ${next} starts in ${seconds} s.` : t`Round ${next} starts now.`;
  if (tableCount === 1) return t`The table is playing round ${round}.`;
  return plural(tablesPlaying, {
    one: `# of ${tableCount} tables is playing round ${round}.`,
    other: `# of ${tableCount} tables are playing round ${round}.`,
  });
}

function beforeStart({ me, host, entrants, open, options }: ContestView, isHost: boolean): News {
  if (isHost && entrants < 2)
    return news(t`Invite your players`, t`Share the code or the link. It takes two to start.`);
  if (isHost)
    return news(
      plural(entrants, { one: '# entrant so far', other: '# entrants so far' }),
      t`Start when everyone is in.`,
    );
  if (!me && !open) return news(t`This contest is full`, t`You can watch.`);
  if (!me)
    return news(
      t`Enter the contest`,
      isKnockout(options)
        ? t`Equal stacks, and the last player with chips wins.`
        : t`Equal stacks, and the most chips wins.`,
    );
  const [name, hostName] = [isolate(me.name), isolate(host.name)];
  return news(t`You’re in, ${name}`, t`When ${hostName} starts, this page takes you to your table.`);
}

const absenceOf = ({ absence }: ContestStanding) =>
  absence === 'mostTurns' && t`You missed most of your turns, so you rank below everyone who didn’t.`;

function afterEnd({ me, entrants, end, options }: ContestView): News {
  const ending = endingOf(end ?? 'rounds', options);
  if (!me?.rank) {
    const why =
      me?.absence === 'didNotPlay'
        ? t`You made no move, so you have no rank.`
        : me && t`You withdrew, so you have no rank.`;
    return news(t`This contest has finished`, why, ending);
  }
  const { chips } = me;
  const place = placeOf(me.rank, entrants);
  return news(
    me.rank === 1 ? t`You came first!` : t`You came ${place}`,
    chips > 0 && plural(chips, { one: 'You finished with # chip.', other: 'You finished with # chips.' }),
    absenceOf(me),
    ending,
  );
}

function forOnlooker({ open, round, options }: ContestView, progress: string, isHost: boolean): News {
  const next = round + 1;
  const headline = roundOf(Math.max(1, round), options);
  if (isHost) return news(headline, progress);
  if (!open) return news(headline, progress, t`It is too late to enter, but you can watch.`);
  return news(
    t`You can still enter`,
    isKnockout(options)
      ? t`You are seated at once, with a starting stack.`
      : t`You play from round ${next}, with no more chips than a player in the middle of the field.`,
  );
}

function forKnockedOut(contest: ContestView, me: ContestStanding, progress: string): News {
  const place = me.rank === null ? null : placeOf(me.rank, contest.entrants);
  return news(
    place ? t`You are out: ${place}` : t`You are out`,
    !place && t`You made no move, so you have no rank.`,
    place && contest.open && t`Your place can still change while entry is open.`,
    refusalToReturn(contest, me) ? progress : t`You can come back in with a starting stack.`,
  );
}

function forEntrant(contest: ContestView, me: ContestStanding, progress: string): News {
  const { round, entrants, options, end } = contest;
  const next = round + 1;
  const place = me.rank === null ? null : placeOf(me.rank, entrants);
  const isLast = end !== null || (!isKnockout(options) && round === options.rounds);
  const after = !me.tableId && (isLast ? t`The results come next.` : t`You will be taken to your table.`);
  if (me.left) return news(t`You have withdrawn`, progress);
  if (me.chips === 0 && isKnockout(options)) return forKnockedOut(contest, me, progress);
  if (me.chips === 0) return news(t`You are out of chips`, place && t`You are ${place}.`, progress);
  if (me.latecomer && !end) return news(t`You’re in from round ${next}`, progress, after);
  if (!place) return news(t`You have not played yet`, t`Only those who play get a rank.`, progress, after);
  return news(t`You are ${place}`, absenceOf(me), progress, after);
}

/** What one viewer most needs to know, when they are not at a table. */
export function newsFor(contest: ContestView, isHost: boolean, nextRoundInSeconds: number | null): News {
  const { status, removed, me } = contest;
  if (removed) return news(t`The host has removed you`, t`You can no longer play in this contest.`);
  if (status === 'waiting') return beforeStart(contest, isHost);
  if (status === 'finished') return afterEnd(contest);
  const progress = progressOf(contest, nextRoundInSeconds);
  return me ? forEntrant(contest, me, progress) : forOnlooker(contest, progress, isHost);
}
