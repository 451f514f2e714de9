import { deadlineFor, openContestTable, verifyRecord } from '../src/index.js';
import { Felt } from './felt.js';

/** A contest's table with a turn clock of 20 seconds, whose players have 500 chips each. */
function contestFelt(request, players, rules = {}) {
  const felt = new Felt({ turnSeconds: 20, ...request, seats: players });
  const seats = Array.from({ length: players }, (_, seat) => ({
    playerId: `p${seat}`,
    name: `p${seat}`,
    bot: false,
    chips: 500,
    away: false,
  }));
  const options = { ...felt.state.options, mustPlay: true, ...rules };
  const contest = { code: 'CODE', round: 1, number: 1, hands: 10 };
  felt.state = openContestTable(
    { id: 'felt', options, contest, minPlayers: 1, seats, barred: [] },
    felt.context,
  );
  return felt;
}

/** Plays the round out. `p0` thinks for as long as `think` says, given the time allowed; the others answer at once. */
function secondsAllowed(felt, think) {
  const allowed = [];
  while (!felt.state.closed) {
    if (!felt.hand?.turn) felt.deal();
    const [playerId] = felt.asked;
    const { deadline, bankFrom } = felt.hand.turn;
    if (playerId === 'p0') {
      allowed.push(Math.round(5 + (deadline - bankFrom) / 1000));
      felt.now = bankFrom - 5000 + 1000 * think(allowed.at(-1)) - 1;
    }
    const [{ move, min }] = felt.choices(playerId);
    felt.move(playerId, move, min);
  }
  return allowed;
}

test('someone who always uses all their time runs out of it, and adds about two minutes to a round', () => {
  const allowed = secondsAllowed(
    contestFelt({ game: 'highlow', dealer: 'players' }, 5),
    (seconds) => seconds,
  );
  expect([allowed[0], allowed[1], Math.min(...allowed), Math.max(...allowed.slice(3))]).toEqual([
    20, 20, 5, 7,
  ]);
  const added = allowed.reduce((total, seconds) => total + seconds - 3, 0);
  expect(added).toBeLessThan(125);
});

test('someone who is mostly quick always has the whole turn for a hard decision', () => {
  let turn = 0;
  const allowed = secondsAllowed(contestFelt({ game: 'holdem' }, 3), (seconds) =>
    turn++ % 6 === 0 ? seconds : 2,
  );
  expect([...new Set(allowed)]).toEqual([20]);
});

test('where several are asked at once, the table waits only for the banks of those who have not answered', () => {
  const felt = contestFelt({ game: 'pontoon' }, 2);
  felt.seat('p0').bankMs = 0;
  const { turn } = felt.deal().hand;
  expect([0, 1].map((position) => deadlineFor(turn, position) - felt.now)).toEqual([7000, 20_000]);
  expect(felt.play('p1 stake 1').deadline - felt.now).toBe(7000);
});

test.each([
  ['beside someone who plays', 'p1 stake 5'],
  ['and so does everyone else', ''],
])("in a knockout's Pontoon an absent player forfeits the least stake, %s", (_, moves) => {
  const felt = contestFelt({ game: 'pontoon', minBet: 5 }, 2, { forfeits: true }).deal();
  if (moves) felt.play(moves);
  felt.wait();
  const [record] = felt.playOut().records;
  expect(record.players[0]).toMatchObject({ cards: [], stake: 5, payout: 0, outcome: 'lose' });
  expect([felt.state.contest.stacks.p0, record.format, verifyRecord(record).problems]).toEqual([495, 3, []]);
});
