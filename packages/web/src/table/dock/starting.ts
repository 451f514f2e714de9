import { awaitsStart, seatRange, type SeatView, type TableView } from '@baize/rules';
import { isolate } from '../../design/isolate.js';
import { formatWait } from '../../design/numbers.js';
import { listOf } from '../games/naming.js';
import type { Action, Prompt, Situation } from './situation.js';

const INVITE: Action = { label: 'Invite', intent: { type: 'invite' } };
export const LEAVE: Action = { label: 'Leave', intent: { type: 'leave' } };

const playing = ({ seats }: TableView): SeatView[] =>
  seats.flatMap((seat) => (seat && !seat.sittingOut ? seat : []));

/** Where the players deal, one of them alone has nobody to play. */
export function lonePrompt({ view, viewer }: Situation): Prompt | null {
  if (!view.next || view.options.dealer !== 'players' || playing(view).length >= seatRange(view.options).min)
    return null;
  const isHost = view.host?.playerId === viewer?.id;
  return {
    id: 'alone',
    headline: 'A hand takes two players',
    detail: isHost ? 'Invite a friend, or add a bot.' : 'Invite a friend, or wait for one.',
    main: INVITE,
    other: LEAVE,
  };
}

function whoIsHere({ view, viewer }: Situation): string {
  const others = playing(view).filter(({ playerId }) => playerId !== viewer?.id);
  const names = listOf(others.map(({ name }) => isolate(name)));
  return others.length === 0
    ? 'Nobody else is here yet.'
    : `${names} ${others.length > 1 ? 'are' : 'is'} here.`;
}

/** For someone seated at a table that stands still until its host, or anyone in an absent host's place, starts it. */
export function pausedPrompt(situation: Situation): Prompt | null {
  const { view, viewer, hostAwayInSeconds } = situation;
  if (!view.paused) return null;
  const isFirst = awaitsStart(view);
  const verb = isFirst ? 'start' : 'resume';
  const go: Action = { label: isFirst ? 'Start' : 'Resume', intent: { type: 'start' } };
  const tooFew = isFirst ? lonePrompt(situation) : null;
  const headline = isFirst ? 'Waiting for the host to start' : 'The table is paused';
  const waiting = isFirst ? 'Not started' : 'Paused';

  if (view.host?.playerId === viewer?.id) {
    if (!isFirst)
      return { id: 'paused', headline, detail: 'Resume when you are ready.', main: go, other: LEAVE };
    return (
      tooFew ?? {
        id: 'start',
        headline: 'Start when all are here',
        detail: whoIsHere(situation),
        main: go,
        other: INVITE,
      }
    );
  }
  if (hostAwayInSeconds === 0) {
    const detail = `Anyone seated can ${verb} now.`;
    return tooFew ?? { id: 'hostAway', headline: 'The host is away', detail, main: go, other: LEAVE };
  }
  const usual = isFirst ? whoIsHere(situation) : 'The host will resume it.';
  const detail =
    hostAwayInSeconds === null
      ? usual
      : `The host is offline. You can ${verb} in ${formatWait(hostAwayInSeconds)}.`;
  return { id: 'paused', headline, detail, other: LEAVE, waiting };
}

/** Start or Resume, for someone who may do that and can't play just now, so that the others don't wait for them. */
export function startFor(situation: Situation): Action | undefined {
  const action = pausedPrompt(situation)?.main;
  return action?.intent.type === 'start' ? action : undefined;
}
