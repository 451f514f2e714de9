import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { eventsFor, foldEvent, replayRecord, stepTable, sum, verifyRecord, viewTable } from '../src/index.js';
import { forEvenings, overWire, PEOPLE, RUNS } from './evening.js';

// These use node:assert, since Jest's matchers are too slow to run after every one of many thousand commands.

test('chips are conserved, never overdrawn, and in the pot exactly while at stake', () => {
  forEvenings((felt) => ({ transfers, events }, before) => {
    const { house, ...held } = felt.balances;
    strictEqual(house + sum(Object.values(held)), 0);
    ok(Object.values(held).every((chips) => Number.isInteger(chips) && chips >= 0));
    ok(transfers.every(({ amount }) => amount > 0));
    const { hand } = felt;
    if (!hand) return;
    strictEqual(held[`pot:${hand.id}`] ?? 0, hand.result ? 0 : sum(felt.each('stake')));
    if (before.hand?.result && before.hand.id === hand.id) return strictEqual(transfers.length, 0);
    if (!events.some(({ type }) => type === 'bet')) return;
    hand.players.forEach(({ playerId, chips }, position) => {
      if (PEOPLE.includes(playerId))
        strictEqual(held[playerId], chips + (hand.result?.payouts[position] ?? 0));
    });
  });
});

test('an open table always has a deadline ahead, and every hand ends, numbered without gaps', () => {
  forEvenings(
    (felt) => () => ok(felt.state.closed || (Number.isFinite(felt.deadline) && felt.deadline > felt.now)),
    ({ events, records }) => {
      const started = events.filter(({ type }) => type === 'started').map(({ number }) => number);
      deepStrictEqual(
        started,
        started.map((_, index) => index + 1),
      );
      deepStrictEqual(
        started,
        records.map(({ handNumber }) => handNumber),
      );
    },
  );
});

test('folded events equal the snapshot for each viewer, and all of it survives JSON', () => {
  forEvenings((felt) => {
    const views = new Map([null, ...PEOPLE.slice(0, 3)].map((viewer) => [viewer, felt.view(viewer)]));
    return ({ events, secrets, state }) => {
      for (const [viewer, view] of views) {
        views.set(viewer, overWire(eventsFor(events, secrets, viewer)).reduce(foldEvent, view));
        strictEqual(JSON.stringify(views.get(viewer)), JSON.stringify(viewTable(state, viewer)));
      }
      JSON.stringify(state, (key, value) => {
        ok(
          value !== undefined && (typeof value !== 'number' || Number.isFinite(value)),
          `${key} is plain data`,
        );
        return value;
      });
      felt.state = overWire(state);
    };
  });
});

test('nothing that a viewer gets depends on a card or a seed that is hidden from them', () => {
  let compared = 0;
  forEvenings((felt) => (step, before, command, balances) => {
    const { hand } = step.state;
    if (!hand || hand.result) return;
    const viewer = [null, ...PEOPLE][compared++ % (PEOPLE.length + 1)];
    const other = (card) => (card === 'KH' ? 'KS' : 'KH');
    // A bot's moves rightly depend on its own card.
    const isHidden = (player) => player.playerId !== viewer && !player.bot && player.faceDown > 0;
    const hiddenAt = hand.players.flatMap((player, position) =>
      isHidden(player)
        ? [
            before.options.game === 'pontoon'
              ? sum(hand.players.map(({ cards }) => Math.min(cards.length, 1))) - 1
              : position,
          ]
        : [],
    );
    const deck = hand.deck.map((card, index) =>
      index >= hand.dealtCount || hiddenAt.includes(index) ? other(card) : card,
    );

    const twin = overWire(before);
    if (twin.next) twin.next.serverSeed = 'f'.repeat(64);
    else {
      Object.assign(twin.hand, { deck, serverSeed: 'f'.repeat(64) });
      for (const player of twin.hand.players.filter(isHidden)) player.cards[0] = other(player.cards[0]);
    }
    const context = {
      ...felt.context,
      chipsOf: (id) => balances[id],
      freshHandId: () => hand.id,
      dealCards: () => deck,
    };
    const received = ({ events, secrets, transfers, state }) =>
      JSON.stringify([eventsFor(events, secrets, viewer), transfers, viewTable(state, viewer)]);
    strictEqual(received(stepTable(twin, command, context)), received(step));
  });
  expect(compared).toBeGreaterThan(RUNS);
});

test('every record verifies, and its replay ends as the hand did', () => {
  const met = new Set();
  forEvenings((felt) => ({ record }) => {
    if (!record) return;
    strictEqual(verifyRecord(overWire(record)).problems.join(), '');
    const replayed = replayRecord(overWire(record)).frames.at(-1).view.hand;
    const dealer = (record.format === 2 ? felt.hand : felt.view().hand).players.at(-1);
    const players = [...felt.hand.players.slice(0, -1), dealer];
    strictEqual(JSON.stringify(replayed), JSON.stringify({ ...felt.view().hand, players }));

    for (const step of record.steps) met.add(step.cause ?? step.move ?? 'chips');
    for (const { bot, status } of record.players) met.add(bot ? 'bot' : status);
    met
      .add(record.stopped)
      .add(record.pots.length > 1 && 'side pot')
      .add(record.shoe?.length > 3 && 'old shoe');
  });
  // The evenings would prove little if they never reached these.
  const corners = [
    'timeout',
    'left',
    'broke',
    'chips',
    'bot',
    'allIn',
    'bust',
    'out',
    'fault',
    'noStakes',
    'side pot',
    'old shoe',
  ];
  expect(corners.filter((corner) => !met.has(corner))).toEqual([]);
});
