import { programFlag } from '../bot-mark.js';
import { cardsNeeded, games } from '../games/index.js';
import { startHand } from '../hand/flow.js';
import { recordHand } from '../hand/record.js';
import { HOUSE_DEALER } from '../hand/roles.js';
import { decksOf, hasHouse } from '../hand/rules.js';
import type { Entrant, Hand, HandSecrets } from '../hand/types.js';
import { invariant } from '../invariant.js';
import { dealSealed, sealsOf } from '../seals.js';
import { commitmentOf, shoeAfter } from '../shoe.js';
import { buyIn, settleStacks } from './buy-ins.js';
import { afterHand } from './contest-tally.js';
import { awaitsGuests, type Draft, occupied, people } from './draft.js';
import { lineUp } from './line-up.js';
import { awaitedSeats, hasChipsToPlay } from './offers.js';
import { seatRange, type TableOptions } from './options.js';
import { passDeal } from './rotation.js';
import { vacate } from './seating.js';
import { addToTally } from './tally.js';
import { creditHand } from './time-bank.js';
import type { FullTable, NextHand, Rotation, Seat, TableContext } from './types.js';
import { viewNext } from './view.js';

/** The house backs a bot with this many maximum bets in each hand. */
const BOT_BETS = 5;

export function nextHand(
  options: TableOptions,
  last: Hand | null,
  rotation: Rotation | null,
  context: Pick<TableContext, 'freshSeed'>,
): NextHand {
  const serverSeed = context.freshSeed();
  const secret = games[options.game].isSealed ? context.freshSeed() : null;
  const sealing = secret === null ? undefined : { secret, seals: sealsOf(secret) };
  return {
    number: (last?.number ?? 0) + 1,
    commitment: commitmentOf(serverSeed, sealing?.seals),
    shoe: shoeAfter(last, options),
    startsAt: null,
    ...(options.dealer === 'players' && { dealers: rotation?.due.map(({ playerId }) => playerId) ?? [] }),
    serverSeed,
    ...(sealing && { sealing }),
    keptSeeds: [],
  };
}

const readySeats = (state: FullTable) => occupied(state).filter(({ ready }) => ready);

/** Deals when all are ready or the pause is over; otherwise keeps the countdown true. */
export function dealIfDue(draft: Draft): void {
  const { state, context } = draft;
  const { next } = state;
  if (!next) return;
  for (const seat of people(state)) {
    if (seat.ready && !hasChipsToPlay(state, seat.playerId, draft.balanceOf))
      draft.changeSeat(seat, { ready: false });
  }
  const expected = awaitedSeats(state, draft.balanceOf);
  const counting =
    !state.paused &&
    expected.some(({ ready }) => ready) &&
    readySeats(state).length >= seatRange(state.options).min;
  const startsAt = counting ? (next.startsAt ?? context.now + context.timing.nextHandPauseMs) : null;
  if (startsAt !== null && (startsAt <= context.now || expected.every(({ ready }) => ready)))
    return deal(draft, readySeats(state));
  setCountdown(draft, next, startsAt);
}

export function setCountdown(draft: Draft, next: NextHand, startsAt: number | null): void {
  if (startsAt === next.startsAt) return;
  next.startsAt = startsAt;
  draft.events.push({ type: 'countdown', startsAt });
}

function drawCards(
  { state, context }: Draft,
  next: NextHand,
  clientSeeds: string[],
  players: number,
): HandSecrets {
  const { number: handNumber, serverSeed, shoe, sealing } = next;
  const terms = {
    serverSeed,
    tableId: state.id,
    handNumber,
    clientSeeds,
    decks: decksOf(state.options),
    shoe,
  };
  const count = cardsNeeded(state.options.game, players);
  if (!sealing) return { serverSeed, deck: context.dealCards(terms, count) };
  const dealt = dealSealed(terms, count, sealing.secret, (...request) => context.dealCards(...request));
  return { serverSeed, ...dealt, seals: sealing.seals };
}

export function deal(draft: Draft, players: Seat[]): void {
  const { state, context } = draft;
  const { next, options } = state;
  invariant(next, 'a hand is announced before it is dealt');
  for (const seat of players) if (seat.bot && seat.stack === 0) buyIn(draft, seat);
  const { seats, blinds } = lineUp(draft, next, players);
  const entrants = seats.map((seat): Entrant => {
    const { playerId, name, bot } = seat;
    const startChips =
      bot && !state.contest && 'maxBet' in options ? BOT_BETS * options.maxBet : draft.chipsOf(playerId);
    return { playerId, name, seat: draft.numberOf(seat), bot, startChips, ...programFlag(seat) };
  });
  if (hasHouse(options)) entrants.push(HOUSE_DEALER);
  draft.hasReadChips = true;
  const clientSeeds = seats.map(({ seed }) => seed);
  const { number, commitment, shoe } = next;
  const secrets = drawCards(draft, next, clientSeeds, entrants.length);
  if (state.contest) for (const seat of seats) creditHand(seat, options);
  for (const seat of occupied(state)) Object.assign(seat, { ready: seat.bot, seed: '' });
  // Waiting for the guests was not idling, even for someone who misses the first hand.
  for (const seat of awaitsGuests(state) ? occupied(state) : seats) seat.activeAt = context.now;
  const opening = {
    id: context.freshHandId(),
    number,
    commitment,
    clientSeeds,
    shoe,
    entrants,
    ...(blinds && { blinds }),
  };
  draft.play = startHand(draft.game, opening, secrets, options, draft);
  state.hand = draft.play.hand;
  state.next = null;
}

/** Records a hand that has its result, frees the seats of those who left, and announces the next. */
export function closeHand(draft: Draft, hand: Hand): void {
  const { state, context } = draft;
  const { options } = state;
  draft.play = null;
  draft.record = recordHand(hand, {
    ...options,
    tableId: state.id,
    tableName: options.name,
    endedAt: context.isoTime(),
  });
  state.tally = addToTally(state.tally, hand);
  settleStacks(draft, hand);
  if (state.contest) state.contest = afterHand(state.contest, hand);
  state.botsMoveAt = null;
  if (options.dealer === 'players') state.rotation = passDeal(state.rotation ?? null, hand, state.seats);
  for (const seat of occupied(state)) {
    // A long hand must not use up the idle time of those who played it or waited for it.
    if (seat.latecomer || hand.players.some((p) => p.playerId === seat.playerId)) seat.activeAt = context.now;
    seat.latecomer = false;
    if (seat.leaving) vacate(draft, seat, seat.leaving);
  }
  announce(draft);
}

/** Commits to the next hand, with a fresh seed. */
export function announce(draft: Draft): void {
  const { state, context } = draft;
  state.next = nextHand(state.options, state.hand, state.rotation ?? null, context);
  const { next, wentBack } = state;
  draft.events.push({ type: 'next', next: viewNext(next), ...(wentBack && { wentBack }) });
}
