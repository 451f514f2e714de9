import type { Secret } from '../hand/play.js';
import type { HandRecord } from '../hand/record.js';
import { isPerson } from '../hand/roles.js';
import type { Refusal } from '../refusal.js';
import { returnStack, topUp } from './buy-ins.js';
import { comeBack, direct, moveOn } from './contest.js';
import { Draft, occupied, type Shown } from './draft.js';
import { closeHand, dealIfDue, nextHand } from './hands.js';
import { addBot, configure, handOver, remove, replaceInvite } from './hosting.js';
import { closeIfAbandoned, freeIdleSeats, replaceAbsentHost } from './idling.js';
import { checkTable } from './invariants.js';
import { IN_CONTEST, refusalTo } from './offers.js';
import type { TableOptions } from './options.js';
import { relabel } from './relabel.js';
import { getReady, leave, markProgram, rename, sit, sitOut } from './seating.js';
import { show } from './showing.js';
import { usesStacks } from './stacks.js';
import { start, trackHost } from './starting.js';
import { closeByStaff, dropSeeds } from './stopping.js';
import { type Transfer, transfersOf } from './transfers.js';
import { move, playOn } from './turns.js';
import type { Person, TableCommand, TableContext, TableEvent, FullTable } from './types.js';
import { awaitsStart } from './view.js';

/** All that one command did. With no events, nothing changed that is worth storing. */
export interface TableStep {
  ok: true;
  state: FullTable;
  events: TableEvent[];
  secrets: Secret[];
  transfers: Transfer[];
  /** The hand that this command ended, with every card. It is for storing: people get `recordFor` of it. */
  record: HandRecord | null;
  shown: Shown | null;
}

export const openTable = (
  id: string,
  options: TableOptions,
  host: Person,
  context: TableContext,
): FullTable => ({
  id,
  options,
  host,
  openedBy: host.playerId,
  paused: options.waitForHost === true,
  hostAwayAt: null,
  closed: null,
  seats: Array.from({ length: options.seats }, () => null),
  hand: null,
  next: nextHand(options, null, null, context),
  tally: [],
  barred: [],
  formerHosts: [],
  invitesReplaced: 0,
  rotation: null,
  hostActiveAt: context.now,
  occupiedAt: context.now,
  botsMoveAt: null,
});

function stop({ play, state }: Draft, stakes: Record<string, number>): null {
  for (const player of play?.hand.players ?? []) {
    if (isPerson(player) && !usesStacks(state)) player.stake = stakes[player.playerId] ?? 0;
  }
  play?.stop('fault');
  return null;
}

type HostCommand = Extract<
  TableCommand,
  { type: 'configure' | 'addBot' | 'remove' | 'handOver' | 'replaceInvite' }
>;

const isResume = (command: HostCommand) =>
  command.type === 'configure' &&
  command.paused === false &&
  (command.chat ?? command.spectators ?? command.hints) === undefined;

function obeyHost(draft: Draft, command: HostCommand): Refusal | null {
  const refusal = refusalTo.host(draft.state, draft.asker(command.by));
  if (refusal) return isResume(command) ? start(draft, command.by) : refusal;
  draft.state.hostActiveAt = draft.context.now;
  switch (command.type) {
    case 'configure':
      return (
        (command.paused === false && awaitsStart(draft.state) ? start(draft, command.by) : null) ??
        configure(draft, command)
      );
    case 'addBot':
      return addBot(draft, command.by, command.seat, command.strength);
    case 'remove':
      return remove(draft, command.playerId, command.name);
    case 'replaceInvite':
      return replaceInvite(draft);
    case 'handOver':
      return handOver(draft, command.playerId);
  }
}

/** These commands do just what they say: nothing is dealt or timed out along with them. */
type BareCommand = Extract<TableCommand, { type: 'close' | 'relabel' | 'dropSeeds' }>;

function obey(draft: Draft, command: Exclude<TableCommand, BareCommand>): Refusal | null {
  switch (command.type) {
    case 'move':
      return move(draft, command.by, command.turn, command);
    case 'ready':
      return getReady(draft, command.by, command);
    case 'sit':
      return draft.state.contest ? comeBack(draft, command.by) : sit(draft, command.by, command);
    case 'topUp':
      return topUp(draft, command.by, command.chips);
    case 'show':
      return show(draft, command.by, command.handNumber);
    case 'leave':
      return leave(draft, command.by);
    case 'sitOut':
      return sitOut(draft, command.by);
    case 'start':
      return start(draft, command.by);
    case 'rename':
      return rename(draft, command.by);
    case 'direct':
      return direct(draft, command.directions);
    case 'stop':
      return stop(draft, command.stakes);
    case 'tick':
    case 'hostPresence':
      return null;
    default:
      return obeyHost(draft, command);
  }
}

function stepOf(draft: Draft): TableStep {
  const { before, state, events, secrets, record, shown } = draft;
  checkTable(state);
  if (state.closed && !before.closed) for (const seat of occupied(state)) returnStack(draft, seat);
  const transfers = usesStacks(state) ? draft.transfers : transfersOf(state.hand, events);
  return { ok: true, state, events, secrets, record, shown, transfers };
}

/** Applies a command, and then all that follows from it and from the time. The given state is left as it was. */
export function stepTable(
  before: FullTable,
  command: TableCommand,
  context: TableContext,
): TableStep | Refusal {
  const draft = new Draft(before, context);
  if (command.type === 'relabel') return (relabel(draft, command), stepOf(draft));
  if (command.type === 'close') return before.contest ? IN_CONTEST : (closeByStaff(draft), stepOf(draft));
  if (command.type === 'dropSeeds') return (dropSeeds(draft), stepOf(draft));
  freeIdleSeats(draft);
  const refusal = obey(draft, command);
  if (refusal) return refusal;
  if (command.type === 'sit' || command.type === 'ready' || command.type === 'move')
    markProgram(draft, command.by);

  replaceAbsentHost(draft);
  if (draft.state.contest) moveOn(draft);
  else dealIfDue(draft);
  const { play } = draft;
  if (play) playOn(draft, play);
  if (play?.hand.result) {
    closeHand(draft, play.hand);
    moveOn(draft);
  }
  trackHost(draft, command);
  closeIfAbandoned(draft);
  return stepOf(draft);
}
