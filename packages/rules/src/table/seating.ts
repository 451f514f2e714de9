import { programFlag } from '../bot-mark.js';
import type { BotStrength } from '../hand/types.js';
import { distinctName } from '../names.js';
import { type Refusal, refuse } from '../refusal.js';
import { buyIn, cashOut } from './buy-ins.js';
import { type Draft, isInPlay, people } from './draft.js';
import { refusalTo } from './offers.js';
import { buyInTerms, withStack } from './stacks.js';
import type { LeaveReason, Person, Seat } from './types.js';
import { awaitsStart, viewSeat } from './view.js';

const MAX_KEPT_SEEDS = 50;
const MAX_FORMER_HOSTS = 8;

/** A name that tells a person from the others at the table, and from those who are still in its tally. */
function nameAt({ state: { seats, host, tally } }: Draft, { playerId, name }: Person): string {
  const others = [...seats, host, ...tally].flatMap((other) =>
    other && other.playerId !== playerId ? other.name : [],
  );
  return distinctName(name, others);
}

interface SeatWish {
  seat?: number;
  buyIn?: number;
  strength?: BotStrength;
}

/** The wish has been checked. */
export function takeSeat(draft: Draft, person: Person, bot: boolean, wish: SeatWish): Seat {
  const { seats, next, blindSeats } = draft.state;
  const number = wish.seat ?? seats.indexOf(null);
  const seat: Seat = {
    playerId: person.playerId,
    name: nameAt(draft, person),
    bot,
    ...programFlag(person),
    ...(bot && wish.strength && { strength: wish.strength }),
    ready: bot,
    seed: next?.keptSeeds.find(({ playerId }) => playerId === person.playerId)?.seed ?? '',
    sittingOut: false,
    leaving: null,
    missedTurns: 0,
    activeAt: draft.context.now,
    latecomer: next === null,
    ...(buyInTerms(draft.state) && { stack: 0, owesBlind: blindSeats !== undefined }),
  };
  seats[number] = seat;
  draft.events.push({ type: 'sat', seat: number, occupant: viewSeat(seat) });
  if (seat.stack === 0) buyIn(draft, seat, wish.buyIn);
  return seat;
}

export function sit(draft: Draft, person: Person, wish: SeatWish): Refusal | null {
  const refusal = refusalTo.sit(draft.state, draft.asker(person), wish);
  if (refusal) return refusal;
  const held = draft.seatOf(person.playerId);
  if (held?.leaving) draft.changeSeat(held, { leaving: null, activeAt: draft.context.now });
  if (!held) takeSeat(draft, person, false, wish);
  if (!draft.state.host) setHost(draft, person);
  return null;
}

export function setHost(draft: Draft, person: Person | null): void {
  draft.state.host = person && {
    playerId: person.playerId,
    name: draft.seatOf(person.playerId)?.name ?? nameAt(draft, person),
    ...programFlag(person),
  };
  draft.events.push({ type: 'host', host: draft.state.host });
}

export function replaceHost(draft: Draft, playerId: string, reason: LeaveReason): void {
  const { state } = draft;
  if (state.host?.playerId !== playerId) return;
  const heir = people(state).find((seat) => !seat.leaving && seat.playerId !== playerId);
  setHost(draft, heir ?? null);
  // They may not have meant to give the table up, and no lobby lists a private one.
  if (reason === 'idle' || (state.options.private && !heir)) {
    const others = state.formerHosts?.filter((id) => id !== playerId) ?? [];
    state.formerHosts = [...others, playerId].slice(-MAX_FORMER_HOSTS);
  }
  // Whoever comes next should not wait for a host who has gone.
  if (!heir && state.paused && !awaitsStart(state)) draft.configure({ paused: false });
}

/** A client that missed its other tab's leaving and sitting again must still find its seed in the deal. */
function keepSeed({ state: { next } }: Draft, { playerId, seed }: Seat): void {
  if (!next || !seed) return;
  const others = next.keptSeeds.filter((kept) => kept.playerId !== playerId);
  next.keptSeeds = [...others, { playerId, seed }].slice(-MAX_KEPT_SEEDS);
}

/** Frees a seat: at once, or when its hand ends, since it may still be paid. */
export function vacate(draft: Draft, seat: Seat, reason: LeaveReason): void {
  if (isInPlay(draft.state, seat)) {
    if (seat.leaving !== reason) draft.changeSeat(seat, { leaving: reason });
    return;
  }
  const number = draft.numberOf(seat);
  draft.state.seats[number] = null;
  keepSeed(draft, seat);
  cashOut(draft, seat);
  const { contest } = draft.state;
  if (contest?.knockout) draft.state.contest = withStack(contest, seat.playerId, null);
  draft.events.push({ type: 'left', seat: number, reason });
  replaceHost(draft, seat.playerId, reason);
}

export function leave(draft: Draft, { playerId }: Person): Refusal | null {
  const refusal = refusalTo.leave(draft.state);
  if (refusal) return refusal;
  const seat = draft.seatOf(playerId);
  if (seat) vacate(draft, seat, 'left');
  else replaceHost(draft, playerId, 'left');
  return null;
}

export function getReady(
  draft: Draft,
  person: Person,
  wish: { handNumber: number; seed?: string; waitForBlind?: boolean; seedOnly?: boolean },
): Refusal | null {
  const { handNumber, seed = '', waitForBlind } = wish;
  const seat = draft.seatOf(person.playerId);
  const refusal = refusalTo.ready(draft.state, draft.asker(person), handNumber);
  if (refusal || !seat) return refusal;
  // Accepting a seed is a promise to use it, so a second one is refused rather than dropped.
  if (seed && seat.seed && seed !== seat.seed) {
    return refuse('already_ready', 'Your seat already has a seed for this hand.');
  }
  if (wish.seedOnly) {
    if (seed && !seat.seed) draft.changeSeat(seat, { seed });
    return null;
  }
  if (seat.stack !== undefined && waitForBlind === !seat.waitsForBlind)
    draft.changeSeat(seat, { waitsForBlind: waitForBlind });
  if (seat.ready && (!seed || seat.seed)) return null;
  if (seat.sittingOut) seat.missedTurns = 0;
  Object.assign(seat, {
    ready: true,
    sittingOut: false,
    seed: seat.seed || seed,
    activeAt: draft.context.now,
  });
  draft.events.push({ type: 'ready', seat: draft.numberOf(seat), seed: seat.seed });
  return null;
}

export function sitOut(draft: Draft, person: Person): Refusal | null {
  const seat = draft.seatOf(person.playerId);
  const refusal = refusalTo.sitOut(draft.state, draft.asker(person));
  if (refusal || !seat) return refusal;
  if (!seat.sittingOut)
    draft.changeSeat(seat, { sittingOut: true, ready: false, activeAt: draft.context.now });
  return null;
}

/** A program may take over a seat that its owner holds, which is then a program's until it is given up. */
export function markProgram(draft: Draft, person: Person): void {
  const seat = draft.seatOf(person.playerId);
  if (person.program && seat && !seat.program)
    draft.changeSeat(seat, { name: nameAt(draft, person), program: true });
}

export function rename(draft: Draft, person: Person): null {
  const seat = draft.seatOf(person.playerId);
  if (seat) draft.changeSeat(seat, { name: nameAt(draft, person) });
  if (draft.state.host?.playerId === person.playerId) setHost(draft, person);
  return null;
}
