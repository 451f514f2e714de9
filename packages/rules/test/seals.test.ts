import { commitmentOf, recordFor, verifyRecord } from '../src/index.js';
import { dealSealed, problemWithOpenings, sealsOf } from '../src/seals.js';
import { holdemFelt } from './holdem-felt.js';

const bytesFrom = (first) => Buffer.from(Array.from({ length: 32 }, (_, at) => first + at)).toString('hex');
const DEAL = {
  serverSeed: bytesFrom(0),
  tableId: 'felt42',
  handNumber: 1,
  clientSeeds: ['0f'.repeat(16)],
  decks: 1,
  shoe: null,
};

test('the known answer of docs/fairness.md', () => {
  const { deck, salts } = dealSealed(DEAL, 2, bytesFrom(32));
  expect([
    commitmentOf(DEAL.serverSeed, sealsOf(bytesFrom(32))),
    ...deck.map((card) => `${card} ${salts[card]}`),
  ]).toEqual([
    'ef236f446fc48bae5cf180fef7f347d91b15d47ed36247641588417e498c25f6',
    'JS 41f96980d9ca99089cecd389c58ceffb',
    '3D f49e3b3ffde384be3d45d211baf2d3ad',
  ]);
});

test('a card that was sealed twice is caught by whoever sees both', () => {
  const {
    deck: [card],
    salts,
  } = dealSealed(DEAL, 1, bytesFrom(32));
  const opened = { seals: sealsOf(bytesFrom(32)), salts, cards: [card, null, card] };
  expect(problemWithOpenings(DEAL, opened)).toBe(`${card} was dealt twice.`);
});

describe('a record of a showdown', () => {
  const felt = holdemFelt([100, 100, 100, 100]);
  while (!felt.records.at(-1)?.players.some(({ status }) => status === 'mucked')) felt.deal().playOut();
  const whole = felt.records.at(-1);
  const winner = whole.pots[0].winners[0];

  test.each([
    ['another board', (record) => record.board.reverse(), /The board/],
    ['another salt', (record) => (record.salts[record.board[0]] = '0'.repeat(32)), /does not open/],
    ['another seal', (record) => (record.seals[0] = '0'.repeat(64)), /do not match the commitment/],
    ['another blind', (record) => (record.bigBlind -= 1), /stake/],
    ['the blinds elsewhere', (record) => (record.blinds.big = 3), /blinds are not where/],
    [
      'a stack that changed',
      (record) => record.steps.unshift({ position: 0, chips: 900 }),
      /changes a stack/,
    ],
    [
      'a winner who never showed',
      (record) =>
        Object.assign(
          record,
          recordFor(
            { ...record, players: record.players.with(winner, { ...record.players[winner], shown: false }) },
            null,
          ),
        ),
      /not shown|status/,
    ],
  ])('does not hold with %s', (_, change, problem) => {
    const record = structuredClone(recordFor(whole, null));
    expect(verifyRecord(record).ok).toBe(true);
    change(record);
    expect(verifyRecord(record).problems.join(' ')).toMatch(problem);
  });
});
