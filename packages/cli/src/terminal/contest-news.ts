import type { Contest, ContestState } from '@baize/client';
import { type Award, type ContestStanding, games, markedName, sentence } from '@baize/rules';
import { type Line, type Screen, toned } from './screen.js';
import { stakesText } from './table-news.js';

export const describeEntry = ({ options, me }: ContestState): string =>
  `Entered ${options.name} as ${me?.name}: ${games[options.game].title}, ${stakesText(options)}.`;

const ABSENCES: Record<NonNullable<ContestStanding['absence']>, string> = {
  didNotPlay: 'did not play',
  mostTurns: 'missed most turns',
};

function placeOf({ me, entrants }: ContestState): string {
  if (!me?.rank) return 'no place, since you made no move';
  const place = sentence('place {rank} of {entrants}, with {chips, plural, one {# chip} other {# chips}}', {
    rank: me.rank,
    entrants,
    chips: me.chips,
  });
  return me.absence ? `${place}, below all who took most of their turns` : place;
}

function knockoutSituation({
  me,
  entrants,
  open,
  options,
  stillIn,
  tableCount,
  lastCallAt,
}: ContestState): string | null {
  if (!me?.outInRound && lastCallAt !== null) return 'Waiting to see if anyone comes back in.';
  if (!me?.outInRound)
    return `${stillIn} of ${entrants} are still in${tableCount === 1 ? ', at the final table' : ''}.`;
  const place = me.rank ? `in place ${me.rank} of ${entrants}${open ? ' so far' : ''}` : 'with no place';
  const mayReturn = open && (me.reentries ?? 0) < (options.reentries ?? 0);
  return `You are out, ${place}.${mayReturn ? ' To come back in, run this command again.' : ''}`;
}

function situationOf(state: ContestState): string | null {
  const { status, me, round, options, pausedAt, nextRoundAt, tablesPlaying } = state;
  if (status === 'waiting') return 'Waiting for the host to start.';
  if (status === 'finished') return `Finished ${me?.rank ? 'in' : 'with'} ${placeOf(state)}.`;
  if (options.format === 'knockout' && pausedAt === null) return knockoutSituation(state);
  if (me?.outInRound) return `Out of chips in round ${me.outInRound}. Waiting for the final standings.`;
  if (pausedAt !== null) return 'The host has paused the contest.';
  if (nextRoundAt !== null) return `After round ${round}: ${placeOf(state)}.`;
  if (me?.tableId) return `Round ${round} of ${options.rounds}.`;
  return tablesPlaying > 0 ? 'Waiting for the other tables.' : null;
}

/** Says what an entrant is doing or waiting for, whenever that changes. */
export function reportSituation(contest: Contest, screen: Screen): void {
  let said = '';
  const report = (state: ContestState) => {
    const situation = situationOf(state);
    if (state.me && !state.me.left && situation && situation !== said) screen.say((said = situation));
  };
  report(contest.state);
  contest.on('change', report);
}

function awardText(award: Award): string {
  switch (award.kind) {
    case 'biggestPot':
      return `Biggest pot: ${award.to.name}, ${award.chips}`;
    case 'comeback':
      return `Best comeback: ${award.to.name}, from ${award.from} to ${award.chips}`;
    case 'knockouts':
      return `Most knockouts: ${award.to.name}, ${award.count}`;
    case 'handsWon':
      return `Most hands won: ${award.to.name}, ${award.count}`;
  }
}

export const awardLines = ({ awards }: ContestState): Line[] => awards.map(awardText);

/** The top lines, and the viewer's own if it is not among them. */
export function standingsLines({ standings, me }: ContestState): Line[] {
  const isMe = ({ playerId }: ContestStanding) => playerId === me?.playerId;
  return (me && !standings.some(isMe) ? [...standings, me] : standings).map((line) => {
    const note = line.left ?? (line.absence && ABSENCES[line.absence]);
    const name = note ? `${markedName(line)} (${note})` : markedName(line);
    const text = `${`${line.rank ?? '-'}`.padStart(4)} ${`${line.chips}`.padStart(8)}  ${name}`;
    return isMe(line) ? toned('bold', text) : text;
  });
}
