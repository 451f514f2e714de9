import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { stepsFrom } from '../src/games/holdem/blinds.js';
import {
  eventsFor,
  foldEvent,
  handText,
  ledgerStacks,
  recordFor,
  replayRecord,
  stackParty,
  sum,
  verifyRecord,
  withShown,
} from '../src/index.js';
import { forEvenings, holdemEvenings, overWire, PEOPLE } from './evening.js';

const forHoldem = (watch, atTheEnd = undefined) => forEvenings(watch, atTheEnd, holdemEvenings, 0.2);

test('chips are conserved, the ledger holds each stack, and the tally adds up', () => {
  forHoldem(
    (felt) =>
      ({ state, transfers }) => {
        const { house, ...held } = felt.balances;
        strictEqual(house + sum(Object.values(held)), 0);
        ok(Object.values(held).every((chips) => Number.isInteger(chips) && chips >= 0));
        if (state.options.freeChips) strictEqual(transfers.length, 0);
        const onTable = Object.entries(held).filter(([party, chips]) => chips > 0 && !PEOPLE.includes(party));
        const stacks = ledgerStacks(state).flatMap(({ playerId, chips }) =>
          chips ? [[stackParty('felt', playerId), chips]] : [],
        );
        deepStrictEqual(onTable.sort(), stacks.sort());

        strictEqual(sum(state.tally.map(({ net }) => net)), 0);
        for (const { playerId, boughtIn, cashedOut, stack, net } of state.tally) {
          strictEqual(net, cashedOut + stack - boughtIn);
          strictEqual(stack, felt.seat(playerId)?.stack ?? 0);
        }
      },
    ({ balances }) =>
      ok(Object.entries(balances).every(([party, chips]) => !party.includes(':') || chips === 0)),
  );
});

test('whoever comes and goes, the big blind moves on by one player, and nobody plays on without paying it', () => {
  const met = new Set();
  forHoldem((felt) => {
    let view = felt.view();
    let last = null;
    /** Those who have paid their way since they sat down or were last passed by the big blind. */
    const paidUp = new Set();
    function checkDeal({ entrants, blinds }) {
      const [big, small] = [entrants[blinds.big], entrants[blinds.small]];
      const isPassed = (seat) => !last || stepsFrom(last.seat, seat) < stepsFrom(last.seat, big.seat);
      const isRunning = entrants.filter(({ playerId }) => paidUp.has(playerId)).length >= 2;
      view.seats.forEach((seat, number) => {
        if (!seat || entrants.some(({ playerId }) => playerId === seat.playerId)) return;
        ok(!seat.ready || !paidUp.has(seat.playerId), 'a regular who is ready is dealt in');
        ok(!seat.ready || !isPassed(number), 'the big blind passes nobody who is ready');
        if (isPassed(number)) paidUp.delete(seat.playerId);
        if (seat.ready) met.add('waiting');
      });
      entrants.forEach(({ playerId, seat }, position) => {
        ok(!last || !isPassed(seat), 'nobody skips the big blind');
        const mustPost = isRunning && !paidUp.has(playerId) && position !== blinds.big;
        strictEqual(blinds.posted.includes(position), mustPost);
        paidUp.add(playerId);
      });
      ok(big.seat !== last?.seat, 'no seat has it twice running');
      if (isRunning && entrants.length > 2) strictEqual(small?.seat ?? last.seat, last.seat);
      const fromButton = entrants.map(({ seat }) => stepsFrom(blinds.button, seat));
      deepStrictEqual(
        fromButton,
        fromButton.toSorted((a, b) => a - b),
      );
      met.add(!small && 'dead small').add(blinds.posted.length > 0 && 'post');
      met.add(entrants.at(-1).seat !== blinds.button && 'dead button');
      met.add(entrants.length === 2 && last?.players > 2 && 'down to two');
      last = { seat: big.seat, players: entrants.length };
    }
    return ({ events }) => {
      for (const event of events) {
        if (event.type === 'sat') paidUp.delete(event.occupant.playerId);
        if (event.type === 'started') checkDeal(event);
        view = foldEvent(view, event);
      }
    };
  });
  const corners = ['dead small', 'dead button', 'post', 'waiting', 'down to two'];
  expect(corners.filter((corner) => !met.has(corner))).toEqual([]);
});

test('folded events equal the snapshot for each viewer', () => {
  forHoldem((felt) => {
    const views = new Map([null, 'p0', 'p1'].map((viewer) => [viewer, overWire(felt.view(viewer))]));
    return ({ events, secrets, state }) => {
      for (const [viewer, view] of views) {
        views.set(viewer, overWire(eventsFor(events, secrets, viewer)).reduce(foldEvent, view));
        deepStrictEqual(overWire(views.get(viewer)), overWire(felt.view(viewer)));
      }
      felt.state = overWire(state);
    };
  });
});

test('no card, salt or secret reaches anyone who may not see it, during a hand or after', () => {
  let kept = 0;
  forHoldem((felt) => {
    let [secret, record] = [null, null];
    return (step, before) => {
      const { hand } = step.state;
      // A step that deals may first have told of the last hand, whose cards are another deck's.
      const isDeal = hand?.id !== before.hand?.id;
      const from = isDeal ? step.events.findIndex(({ type }) => type === 'started') : 0;
      if (isDeal) [secret, record] = [before.next.sealing.secret, null];
      if (!hand) return;
      record = step.record ?? (step.shown && record ? withShown(record, step.shown.playerId) : record);
      ok(
        !JSON.stringify([step.state, record]).includes(secret),
        'the secret is gone once the cards are drawn',
      );
      if (hand.result) strictEqual(Object.keys(hand.salts).length, hand.dealtCount);

      const viewer = [null, ...PEOPLE][kept % (PEOPLE.length + 1)];
      const own = record && recordFor(record, viewer);
      const exports =
        step.record || step.shown ? own && [own, replayRecord(own), handText(own).split(/\s/)] : null;
      const sent = JSON.stringify([
        eventsFor(step.events, step.secrets, viewer).slice(from),
        felt.view(viewer),
        exports,
      ]);
      const open = hand.players.filter(({ playerId, faceDown }) => playerId === viewer || faceDown === 0);
      const seen = [...hand.board, ...open.flatMap(({ cards }) => cards)];
      for (const card of hand.deck) {
        strictEqual(sent.includes(`"${card}"`), seen.includes(card));
        strictEqual(sent.includes(hand.salts[card]), seen.includes(card));
      }
      ok(!sent.includes(step.state.next?.sealing.secret ?? secret));
      kept += 1;
    };
  });
  expect(kept).toBeGreaterThan(500);
});

test('every record verifies as each person sees it, and replays as they saw the hand', () => {
  const met = new Set();
  forHoldem((felt) => ({ record }) => {
    if (!record) return;
    strictEqual(verifyRecord(overWire(record)).problems.join(), '');
    for (const viewer of [null, record.players.find(({ bot }) => !bot)?.playerId ?? null]) {
      const own = overWire(recordFor(record, viewer));
      strictEqual(verifyRecord(own).problems.join(), '');
      const replayed = replayRecord(own).frames.at(-1).view.hand;
      deepStrictEqual(
        overWire({ ...replayed, salts: own.salts, result: { ...replayed.result, seals: own.seals } }),
        overWire(felt.view(viewer).hand),
      );
    }
    for (const { cause, move } of record.steps) met.add(cause ?? move);
    for (const { bot, status } of record.players) met.add(bot ? 'bot' : status);
    met.add(record.stopped).add(record.pots.length > 1 && 'side pot');
  });
  const corners = ['timeout', 'left', 'raise', 'bot', 'allIn', 'mucked', 'fault', 'restored', 'side pot'];
  expect(corners.filter((corner) => !met.has(corner))).toEqual([]);
});
