import { ok, strictEqual } from 'node:assert';
import { commitmentOf, eventsFor, foldEvent } from '@baize/rules';
import fc from 'fast-check';
import { HandVerifier } from '../../packages/client/src/hand-verifier.js';
import { act, evenings, holdemEvenings, openFor, PEOPLE } from '../../packages/rules/test/evening.js';
import { Felt, hex, seededRandom } from '../../packages/rules/test/felt.js';

// Client seeds decide the cards, so they are seeded too.
const { getRandomValues } = crypto;
function seedClients(seed) {
  const random = seededRandom(`clients ${seed}`);
  crypto.getRandomValues = (bytes) => bytes.map(() => random() * 256);
}
beforeEach(() => seedClients(0));
afterAll(() => (crypto.getRandomValues = getRandomValues));

/** A verifier fed as a client feeds it: a snapshot, then each event, and a snapshot again after a gap. */
class Tab {
  verifier = new HandVerifier();
  checks = [];
  online = true;

  constructor(
    readonly felt,
    readonly playerId,
  ) {
    this.catchUp();
  }

  #show(view) {
    this.view = view;
    const check = this.verifier.observe(view, this.playerId);
    if (check) this.checks.push(check);
  }

  catchUp() {
    this.online = true;
    this.#show(JSON.parse(JSON.stringify(this.felt.view(this.playerId))));
  }

  take({ events, secrets }) {
    if (!this.online) return;
    for (const event of eventsFor(events, secrets, this.playerId)) this.#show(foldEvent(this.view, event));
  }

  /** Gets ready for the hand that this tab knows of, and returns the acknowledgement for the caller to deliver. */
  ready() {
    if (!this.view.next) return () => undefined;
    const seat = this.view.seats.find((each) => each?.playerId === this.playerId);
    const offer = seat?.seed ? null : this.verifier.offerSeed();
    const step = this.felt.try(this.playerId, 'ready', {
      handNumber: this.view.next.number,
      seed: offer?.seed,
    });
    return () => step.ok && offer?.accepted();
  }
}

/** Opens tabs that hear of all that the table does from now on. */
function tabsAt(felt) {
  const tabs = [];
  const step = felt.step.bind(felt);
  felt.step = (command) => {
    const result = step(command);
    if (result.ok) for (const tab of tabs) tab.take(result);
    return result;
  };
  return { tabs, open: (playerId) => tabs[tabs.push(new Tab(felt, playerId)) - 1] };
}

function twoPlayers() {
  const felt = Felt.seated({ game: 'highlow' }, [100, 100]);
  const { open } = tabsAt(felt);
  return { felt, open, tab: open('p0') };
}
const finish = (felt) => (felt.ready('p1'), felt.playOut());
const unverified = (reason) => [{ verdict: 'unverified', reasons: [expect.stringMatching(reason)] }];

test.each([
  ['sums', evenings, 1],
  ["hold'em", holdemEvenings, 0.2],
])(
  'an honest table of %s never fails, through second tabs, reloads, gaps, late acknowledgements and rollbacks',
  (_, kind, share) => {
    const verdicts = { verified: 0, unverified: 0 };
    const property = fc.property(kind, (evening) => {
      const random = seededRandom(evening.salt);
      seedClients(evening.salt);
      const felt = openFor(evening);
      const { tabs, open } = tabsAt(felt);
      for (const playerId of [null, ...PEOPLE, ...PEOPLE]) open(playerId);
      const lateAcks = [];
      const ready = (_, playerId, pick) => {
        const acknowledge = tabs.filter((tab) => tab.playerId === playerId)[pick % 2].ready();
        if (random() < 0.3) lateAcks.push(acknowledge);
        else acknowledge();
      };
      const copyOf = ({ state, balances, records }) => ({
        state,
        balances: { ...balances },
        records: [...records],
      });
      let saved = copyOf(felt);
      for (const deed of evening.deeds) {
        if (random() < 0.1) saved = copyOf(felt);
        if (random() < 0.03 && !saved.state.closed) {
          // No tab hears of it until it next catches up.
          for (const tab of tabs) tab.online = false;
          Object.assign(felt, copyOf(saved)).step({ type: 'dropSeeds' });
        }
        if (!felt.state.closed) act(felt, deed, ready);
        if (random() < 0.1) lateAcks.shift()?.();
        const index = Math.floor(random() * tabs.length);
        const luck = random();
        if (luck < 0.1) tabs[index] = new Tab(felt, tabs[index].playerId);
        else if (luck < 0.4) tabs[index].online = false;
        else tabs[index].catchUp();

        for (const { playerId, checks } of tabs) {
          for (const { verdict, reasons, ownSeed, handNumber } of checks.splice(0)) {
            ok(verdict !== 'failed', reasons.join(' '));
            verdicts[verdict]++;
            const { players, clientSeeds } = felt.records[handNumber - 1];
            const position = players.findIndex((player) => player.playerId === playerId);
            if (verdict === 'verified' && position >= 0) strictEqual(clientSeeds[position], ownSeed);
          }
        }
      }
    });
    fc.assert(property, {
      seed: Number(process.env.PROPERTY_SEED ?? 7),
      numRuns: Number(process.env.PROPERTY_RUNS ?? 40) * share,
    });
    expect(Math.min(verdicts.verified, verdicts.unverified)).toBeGreaterThan(100 * share);
  },
);

test('the tab that sent the seed verifies, even with no acknowledgement; a second tab and a reload cannot tell', () => {
  const { felt, open, tab } = twoPlayers();
  const second = open('p0');
  tab.ready();
  felt.ready('p1');
  const reloaded = open('p0');
  felt.playOut();
  expect(tab.checks).toMatchObject([{ verdict: 'verified', ownSeed: felt.hand.clientSeeds[0] }]);
  expect(second.checks).toMatchObject(unverified(/did not come from this client/));
  expect(reloaded.checks).toMatchObject(unverified(/did not see the commitment/));
});

test('a tab that is away while its other tab leaves, sits again and plays, still verifies', () => {
  const { felt, open, tab } = twoPlayers();
  tab.ready()();
  tab.online = false;
  felt.do('p0', 'leave');
  felt.do('p0', 'sit');
  open('p0').ready()();
  finish(felt);
  tab.catchUp();
  expect(tab.checks).toMatchObject([{ verdict: 'verified' }]);
});

test('a hand dealt without a player who sent a seed is not vouched for', () => {
  const { felt, tab } = twoPlayers();
  tab.ready()();
  felt.do('p0', 'sitOut');
  finish(felt);
  expect(tab.checks).toMatchObject(unverified(/were not dealt in/));
});

test('a hand to which no player added a seed is not vouched for', () => {
  const { felt, open } = twoPlayers();
  const spectator = open(null);
  for (const playerId of ['p0', 'p1']) felt.do(playerId, 'ready', { handNumber: 1 });
  felt.playOut();
  expect(spectator.checks).toMatchObject(unverified(/No player added a seed/));
});

test('a server that asks for seeds until it likes the cards is not verified', () => {
  const { felt, tab } = twoPlayers();
  const before = felt.state;
  tab.ready()();
  const serverSeed = hex('second try');
  felt.state = { ...before, next: { ...before.next, serverSeed, commitment: commitmentOf(serverSeed) } };
  tab.catchUp();
  tab.ready()();
  finish(felt);
  expect(tab.checks).toMatchObject(unverified(/withdrew its first commitment/));
});

test('a hand that is rolled back and dealt on differently is not vouched for, and raises no alarm', () => {
  const felt = Felt.seated({ game: 'pontoon' }, [100]);
  const tab = tabsAt(felt).open('p0');
  tab.ready()();
  const [state, balances] = [felt.play('p0 stake 1').state, { ...felt.balances }];
  felt.play('p0 hit');
  Object.assign(felt, { state, balances });
  tab.catchUp();
  felt.play('p0 stand');
  expect(tab.checks.slice(-1)).toMatchObject(unverified(/took back part of this hand/));
});

test('a server that picks another dealer once it has the seeds is caught', () => {
  const felt = Felt.seated({ game: 'highlow', dealer: 'players' }, [100, 100]);
  const tab = tabsAt(felt).open('p0');
  tab.ready()();
  finish(felt);
  tab.ready()();
  felt.state = { ...felt.state, next: { ...felt.state.next, dealers: ['p0', 'p1'] } };
  finish(felt);
  expect(tab.checks).toMatchObject([
    { verdict: 'verified' },
    { verdict: 'failed', reasons: ['The hand was dealt out of turn.'] },
  ]);
});

test('a seed that a restored table gives back is no longer promised', () => {
  const { felt, tab } = twoPlayers();
  tab.ready()();
  felt.step({ type: 'dropSeeds' });
  felt.do('p0', 'ready', { handNumber: 1 });
  finish(felt);
  expect(tab.checks).toMatchObject([
    { verdict: 'unverified', reasons: expect.arrayContaining([expect.stringMatching(/withdrew/)]) },
  ]);
});

test('a seed that reaches a table just after it has gone back raises no alarm', () => {
  const { felt, tab } = twoPlayers();
  tab.online = false;
  felt.step({ type: 'dropSeeds' });
  tab.ready()();
  tab.catchUp();
  finish(felt);
  expect(tab.checks).toMatchObject([
    { verdict: 'unverified', reasons: expect.arrayContaining([expect.stringMatching(/withdrew/)]) },
  ]);
});

test('saying that it went back does not excuse a server for a hand that it had already dealt', () => {
  const { felt, tab } = twoPlayers();
  tab.ready()();
  const serverSeed = hex('swapped');
  felt.state = {
    ...felt.state,
    next: { ...felt.state.next, serverSeed, commitment: commitmentOf(serverSeed) },
  };
  felt.ready('p1');
  felt.state = { ...felt.state, wentBack: 'now' };
  tab.catchUp();
  felt.playOut();
  expect(tab.checks).toMatchObject([{ verdict: 'failed', commitmentMatches: false }]);
});
