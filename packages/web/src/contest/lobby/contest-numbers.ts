// The numbers in the host's form. An empty field takes the usual or worked-out value, which it shows in grey.
import {
  CONTEST_MAX,
  type ContestOptions,
  type ContestRequest,
  hasBlinds,
  planKnockout,
  resolveContestOptions,
} from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { readWholeNumber } from '../../words/numbers.js';
import { refusalText } from '../../words/refusals.js';

const labels = () => ({
  players: t`Players expected`,
  duration: t`Minutes, about`,
  rounds: t`Rounds`,
  hands: t`Hands a round`,
  minutes: t`Minutes at most`,
  stack: t`Starting chips`,
  levelSeconds: t`Seconds a level`,
  reentries: t({ message: 'Re-entries', comment: 'how often someone who is out may come back' }),
  minBet: t`Minimum bet`,
  maxBet: t`Maximum bet`,
  smallBlind: t`Small blind`,
  bigBlind: t`Big blind`,
  ante: t`Ante`,
  turnSeconds: t`Seconds for a turn`,
});

export type NumberName = keyof ReturnType<typeof labels>;
export type Numbers = Partial<Record<NumberName, number | null>>;

export const labelOf = (name: NumberName): string => labels()[name];

/** A knockout is worked out from these two, which are no options of its own. */
const USUAL = { players: 8, duration: 30 };

/** The fields that are in sight, and those under More options, a row at a time. */
export function fieldsOf({ game, format }: ContestRequest): Record<'first' | 'more', NumberName[][]> {
  const stakes: NumberName[] = hasBlinds(game) ? ['smallBlind', 'bigBlind', 'ante'] : ['minBet', 'maxBet'];
  return format === 'knockout'
    ? {
        first: [
          ['players', 'duration'],
          ['stack', 'levelSeconds', 'reentries'],
        ],
        more: [stakes, ['turnSeconds', 'minutes']],
      }
    : { first: [['rounds', 'hands', 'minutes']], more: [stakes, ['stack', 'turnSeconds']] };
}

export type Resolved = { shown: Numbers } & (
  { options: ContestOptions; players: number; problem?: never } | { options?: never; problem: string }
);

export function resolveForm(
  request: ContestRequest,
  typed: Partial<Record<NumberName, string>>,
  ceiling: number,
): Resolved {
  const names = Object.values(fieldsOf(request)).flat(2);
  const read = names.flatMap((name) =>
    typed[name]?.trim() ? [[name, readWholeNumber(typed[name])] as const] : [],
  );
  const given: Partial<Record<NumberName, number>> = Object.fromEntries(
    read.filter(([, value]) => value !== null),
  );
  const { players = USUAL.players, duration = USUAL.duration, ...chosen } = given;
  const unread = read.find(([, value]) => value === null)?.[0];
  const label = unread && labelOf(unread);
  const [most, longest] = [formatChips(CONTEST_MAX.entrants), formatChips(CONTEST_MAX.minutes)];
  if (label) return { shown: USUAL, problem: t`“${label}” must be a whole number.` };
  if (players < 2 || players > CONTEST_MAX.entrants)
    return { shown: USUAL, problem: t`A contest takes 2 to ${most} players.` };
  if (duration < 1 || duration > CONTEST_MAX.minutes)
    return { shown: USUAL, problem: t`A knockout can be planned for 1 to ${longest} minutes.` };

  const wanted = { ...request, ...chosen };
  const resolved = resolveContestOptions(
    request.format === 'knockout' ? planKnockout(wanted, players, duration, ceiling) : wanted,
    ceiling,
  );
  if (!resolved.ok) return { shown: USUAL, problem: refusalText(resolved) };
  return { shown: { ...USUAL, ...resolved.options }, options: resolved.options, players };
}
