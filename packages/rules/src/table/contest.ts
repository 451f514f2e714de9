// A contest's table. It keeps its own stacks, deals without being asked, and closes after its last hand.
import { programFlag } from '../bot-mark.js';
import { invariant } from '../invariant.js';
import type { Refusal } from '../refusal.js';
import type { Directions, TableOpening, TableReport } from './contest-types.js';
import { type Draft, occupied } from './draft.js';
import { deal, nextHand, setCountdown } from './hands.js';
import { NOT_SEATED } from './offers.js';
import { vacate } from './seating.js';
import type { FullTable, Person, TableContext } from './types.js';

export function openContestTable(
  { id, options, contest, minPlayers, seats, barred }: TableOpening,
  context: Pick<TableContext, 'now' | 'timing' | 'freshSeed'>,
): FullTable {
  const { now, timing } = context;
  const stacks = Object.fromEntries(seats.map(({ playerId, chips }) => [playerId, chips]));
  const isAwaited = seats.some(({ bot, away }) => !bot && !away);
  const startsAt = now + (isAwaited ? timing.nextHandPauseMs : timing.botDelayMs);
  return {
    id,
    options,
    host: null,
    paused: false,
    closed: null,
    seats: seats.map(({ playerId, name, bot, away, ...person }) => ({
      ...{
        playerId,
        name,
        bot,
        ...programFlag(person),
        ready: bot,
        seed: '',
        sittingOut: away,
        leaving: null,
      },
      ...{ missedTurns: 0, activeAt: now, latecomer: false },
    })),
    hand: null,
    next: { ...nextHand(options, null, null, context), startsAt },
    tally: [],
    contest: {
      ...contest,
      stacks,
      startStacks: stacks,
      minPlayers,
      handIds: [],
      revision: 0,
      closesAt: null,
    },
    barred,
    hostActiveAt: now,
    occupiedAt: now,
    botsMoveAt: null,
  };
}

/** Someone for whom the table has been moving is asked again. */
export function comeBack(draft: Draft, { playerId }: Person): Refusal | null {
  const seat = draft.seatOf(playerId);
  if (!seat || seat.leaving) return NOT_SEATED;
  if (seat.sittingOut) draft.changeSeat(seat, { sittingOut: false, missedTurns: 0 });
  return null;
}

export function direct(draft: Draft, { revision, paused, closesAt, players, barred }: Directions): null {
  const { state } = draft;
  if (!state.contest || revision <= state.contest.revision) return null;
  state.contest = { ...state.contest, revision, closesAt };
  state.barred = barred;
  draft.configure({ paused });
  for (const { playerId, name, gone, removed } of players) {
    const seat = draft.seatOf(playerId);
    if (seat && seat.name !== name) draft.changeSeat(seat, { name });
    if (seat && removed && !seat.leaving) draft.events.push({ type: 'removed', player: { playerId, name } });
    if (seat && gone) vacate(draft, seat, 'left');
  }
  return null;
}

/** Between hands: closes the table, deals, or says when it will. A hand that has just ended is shown first. */
export function moveOn(draft: Draft): void {
  const { state, context } = draft;
  const { next, contest } = state;
  if (!next || !contest) return;
  const players = occupied(state).filter(({ playerId }) => draft.chipsOf(playerId) > 0);
  const isOver = next.number > contest.hands || players.length < contest.minPlayers;
  if (isOver || (contest.closesAt ?? Infinity) <= context.now) return draft.close('finished');
  if (state.paused) return setCountdown(draft, next, null);

  const awaited = players.filter(({ bot, sittingOut }) => !bot && !sittingOut);
  const { nextHandPauseMs, botDelayMs } = context.timing;
  const startsAt = next.startsAt ?? context.now + (awaited.length > 0 ? nextHandPauseMs : botDelayMs);
  const isDue = startsAt <= context.now || (awaited.length > 0 && awaited.every(({ ready }) => ready));
  if (isDue && !draft.record) deal(draft, players);
  else setCountdown(draft, next, startsAt);
}

export function reportOf({ contest, seats }: FullTable): TableReport {
  invariant(contest, "only a contest's table reports");
  const { revision, hands, handIds, stacks, startStacks, turns } = contest;
  return {
    revision,
    hands,
    handIds,
    seats: Object.entries(startStacks).map(([playerId, startChips]) => ({
      playerId,
      startChips,
      chips: stacks[playerId] ?? 0,
      away: seats.some((seat) => seat?.playerId === playerId && seat.sittingOut),
      turns: turns?.[playerId],
    })),
  };
}
