import { type ContestView, refusalToReturn } from '@baize/rules';
import { selectOrdinal, t } from '@lingui/core/macro';
import { positionOf } from '../../games/naming.js';
import { withFullStop } from '../../words/punctuation.js';
import { onward } from './actions.js';
import { inHandPrompt } from './in-hand.js';
import { readyPrompt } from './seated.js';
import type { Action, Prompt, Situation } from './situation.js';
import { waitingFor } from './waiting-for.js';

const standings = (label = t`Standings`): Action => ({ label, intent: { type: 'standings' } });

function closedPrompt({ me, round, options, end, status }: ContestView, isKnockout: boolean): Prompt {
  const isLast = end !== null || (!isKnockout && round === options.rounds);
  const playsOn = !!me && !me.left && me.chips > 0;
  const after = playsOn ? t`You will be taken to your next table.` : t`The standings come next.`;
  const ending = me?.rank === 1 ? t`You came first!` : t`That was the last hand`;
  return {
    id: 'closed',
    headline: status === 'finished' ? ending : t`This table has finished`,
    detail: isLast ? t`The results come next.` : after,
    main: status === 'finished' ? standings(t`Results`) : standings(),
  };
}

function pausedPrompt({ viewer }: Situation, { host }: ContestView): Prompt {
  const headline = t`The contest is paused`;
  return host.playerId === viewer?.id
    ? {
        id: 'paused',
        headline,
        detail: t`Resume when you are ready.`,
        main: { label: t`Resume`, intent: { type: 'resumeContest' } },
      }
    : { id: 'paused', headline, detail: t`The host will resume it.`, main: t`Paused` };
}

/** For someone whose stay at this table a knockout has ended. */
function departedPrompt({ view, lostSeat }: Situation, contest: ContestView): Prompt | null {
  const { me, entrants } = contest;
  if (!view.contest?.knockout || !me || me.left) return null;
  if (me.chips === 0) {
    if (!refusalToReturn(contest, me))
      return {
        id: 'out',
        headline: t`You are out of chips`,
        detail: t`You can come back in with a starting stack.`,
        main: standings(),
      };
    const { rank } = me;
    const headline = rank
      ? selectOrdinal(rank, {
          one: `You came #st of ${entrants}`,
          two: `You came #nd of ${entrants}`,
          few: `You came #rd of ${entrants}`,
          other: `You came #th of ${entrants}`,
        })
      : t`You are out of chips`;
    return { id: 'out', headline, detail: t`You can watch on, and stay in the chat.`, main: standings() };
  }
  return lostSeat === 'moved'
    ? { id: 'moved', headline: t`You are changing tables`, detail: t`Your chips go with you.` }
    : null;
}

function watchingPrompt(situation: Situation, contest: ContestView): Prompt {
  const [table, round] = [situation.view.contest?.number ?? 1, contest.round + 1];
  return {
    id: 'watching',
    headline: t`You are watching table ${table}`,
    detail: contest.me?.latecomer ? t`You play from round ${round}.` : withFullStop(waitingFor(situation)),
    main: standings(),
  };
}

/** For anyone at a contest's table who has no decision to make. Nobody sits down, sits out, refills or leaves here. */
export function contestPrompt(situation: Situation, contest: ContestView): Prompt {
  const { view, viewer, startsInSeconds: seconds } = situation;
  const seat = view.seats.find((occupant) => occupant?.playerId === viewer?.id);
  const departed = !seat && contest.status !== 'finished' && departedPrompt(situation, contest);
  if (departed) return departed;
  if (view.closed) return closedPrompt(contest, !!view.contest?.knockout);
  if (!seat || !viewer || seat.leaving) return watchingPrompt(situation, contest);

  const isInHand = !view.next && positionOf(view.hand, viewer.id) >= 0;
  if (!isInHand && viewer.chips === 0)
    return {
      id: 'out',
      headline: t`You are out of chips`,
      detail: contest.me?.rank ? t`You keep a rank, and can watch on.` : t`You can watch on.`,
      main: standings(),
    };
  if (seat.sittingOut) {
    return {
      id: 'away',
      headline: t`The table is moving for you`,
      detail: view.contest?.knockout
        ? t`You still pay for every hand, so your chips run down.`
        : t`Miss most of your turns and you rank below those who played.`,
      main: onward(t`I’m back`, 'comeBack'),
    };
  }
  const seated = { ...situation, viewer, seat };
  const inHand = inHandPrompt(seated);
  if (inHand) return inHand;
  if (view.paused) return pausedPrompt(situation, contest);
  if (view.contest?.knockout && view.next?.startsAt === null)
    return {
      id: 'fewPlayers',
      headline: t`Waiting for more players`,
      detail:
        contest.lastCallAt === null
          ? t`They are coming from another table.`
          : t`Waiting to see if anyone comes back in.`,
    };
  if (!view.next)
    return { id: 'late', headline: waitingFor(situation), detail: t`You are dealt into the next hand.` };
  if (seat.ready) return readyPrompt(seated);
  const table = view.contest?.number ?? 1;
  return {
    id: `next ${view.next.number}`,
    headline: view.hand ? t`The next hand is coming` : t`You are at table ${table}`,
    detail: seconds ? t`The cards are dealt within ${seconds} s.` : '',
    main: onward(view.hand ? t`Next hand` : t`I’m ready`, 'dealIn'),
  };
}
