// Who may enter. These read only what a viewer is sent, so that a page offers just what the contest would allow.
import { foldSpelling } from '../spelling.js';
import { type Refusal, refuse } from '../refusal.js';
import { OPEN_LEVELS } from './knockout/levels.js';
import { CONTEST_MAX } from './bounds.js';
import type { Applicant, ContestStanding, ContestView } from './types.js';

type Stage = Pick<ContestView, 'status' | 'end' | 'round' | 'options' | 'entrants'>;

export const FINISHED = refuse('contest_closed.finished', 'This contest has finished.');

/** Why nobody can enter or come back any more, if that is so. */
export function refusalOfLatecomer({ status, end, round, options }: Stage): Refusal | null {
  if (status === 'finished') return FINISHED;
  if (end) return refuse('contest_closed.last_hands', 'This contest is playing its last hands.');
  if (options.format === 'knockout') {
    if (round <= OPEN_LEVELS) return null;
    return refuse('contest_closed.level', 'Entry closed after level {level}.', { level: OPEN_LEVELS });
  }
  if (round < options.rounds) return null;
  return refuse('contest_closed.last_round', 'The last round has begun, so it is too late to enter.');
}

export function refusalOfNewcomer(contest: Stage): Refusal | null {
  const refusal = refusalOfLatecomer(contest);
  if (refusal ?? contest.entrants < CONTEST_MAX.entrants) return refusal;
  return refuse('contest_full.entrants', 'This contest is full: it takes {most} entrants.', {
    most: CONTEST_MAX.entrants,
  });
}

/** Why a contest is not for this kind of account, if it isn't. */
export function refusalOfOutsider({ options }: Pick<Stage, 'options'>, applicant: Applicant): Refusal | null {
  if (options.class && foldSpelling(options.class) !== foldSpelling(applicant.class ?? ''))
    return refuse(
      'members_only.class',
      'This contest is for the class {name} alone. Log in with your card to enter.',
      { name: options.class },
    );
  if (applicant.guest && !options.guests)
    return refuse('members_only.guest', 'This contest is not open to guests. Log in or register to enter.');
  return null;
}

type Line = Pick<ContestStanding, 'left' | 'chips' | 'reentries'>;

/** Whether entering would change nothing. In rounds, someone without chips stays in to the end. */
export const isStillIn = ({ options }: Pick<Stage, 'options'>, me: Line | null): boolean =>
  me?.left === null && (me.chips > 0 || options.format !== 'knockout');

/** Why someone who has a line could not come back, if they were out or had withdrawn. */
export function refusalToReturn(contest: Stage, { reentries = 0 }: Line): Refusal | null {
  const { format, reentries: allowed = 0 } = contest.options;
  const refusal = refusalOfLatecomer(contest);
  if (refusal ?? (format !== 'knockout' || reentries < allowed)) return refusal;
  return allowed === 0
    ? refuse('contest_closed.no_reentry', 'Nobody can come back into this knockout.')
    : refuse('contest_closed.reentries', 'You have come back as often as this knockout allows.');
}

/** For someone who is not in the contest now. `me` is their line, if they have withdrawn or been knocked out. */
export function refusalToEnter(
  contest: Stage & { removed: boolean; me: Line | null },
  applicant: Applicant,
): Refusal | null {
  const { removed, me } = contest;
  if (removed || me?.left === 'removed')
    return refuse('barred.contest', 'The host has removed you from this contest.');
  return (
    refusalOfOutsider(contest, applicant) ?? (me ? refusalToReturn(contest, me) : refusalOfNewcomer(contest))
  );
}

export function refusalToAddBot(contest: Stage & Pick<ContestView, 'bots'>): Refusal | null {
  if (contest.bots < CONTEST_MAX.bots) return refusalOfNewcomer(contest);
  return refuse('contest_full.bots', 'A contest takes {most} bots at most.', { most: CONTEST_MAX.bots });
}

export const refusalToStart = ({ entrants }: Pick<Stage, 'entrants'>): Refusal | null =>
  entrants < 2
    ? refuse('too_few_players.contest', 'A contest needs two entrants. Wait for another, or add a bot.')
    : null;
