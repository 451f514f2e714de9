import { parse } from 'smol-toml';
import { checkPhh, handHistories, handHistory } from '../src/hand-history/index.js';
import { games } from '../src/games/index.js';
import { plainBlinds } from '../src/games/holdem/blinds.js';
import { applyMove, startHand } from '../src/hand/flow.js';
import { recordHand } from '../src/hand/record.js';
import { withShown } from '../src/records/secrecy.js';
import { dealSealed, sealsOf } from '../src/seals.js';
import { commitmentOf } from '../src/shoe.js';
import { seededRandom, seedFor } from '../src/simulation/seeds.js';

const RULES = {
  game: 'holdem',
  smallBlind: 1,
  bigBlind: 2,
  ante: 0,
  minBuyIn: 40,
  maxBuyIn: 200,
  freeChips: false,
};
const serverSeed = seedFor('any', 'seed');
const seals = sealsOf(serverSeed);

/** Plays until `choose` gives no move, which stops the hand. */
function recordOf({ stacks, deck, choose, blinds = plainBlinds(stacks.length), rules = {}, names = [] }) {
  const entrants = stacks.map((startChips, seat) => {
    return { playerId: `id${seat}`, name: names[seat] ?? `P${seat + 1}`, seat, bot: false, startChips };
  });
  const clientSeeds = stacks.map(() => '');
  const commitment = commitmentOf(serverSeed, seals);
  const opening = { id: 'T1-7', number: 7, commitment, clientSeeds, shoe: null, entrants, blinds };
  const table = { ...RULES, ...rules };
  const play = startHand(games.holdem, opening, { serverSeed, deck, seals }, table, {
    events: [],
    secrets: [],
  });
  while (play.hand.turn) {
    const move = choose(play.hand.turn.choices);
    if (move) applyMove(games.holdem, play, play.hand.turn.positions[0], move);
    else play.stop('fault');
  }
  const heading = {
    tableId: 'T1',
    tableName: "Ann's table",
    private: false,
    endedAt: '2027-03-04T20:15:09.120Z',
  };
  return recordHand(play.hand, { ...table, ...heading });
}

function scripted(moves, options) {
  const left = moves.split(' ');
  const choose = (choices) => {
    const word = left.shift();
    return word === 'f'
      ? { move: 'fold' }
      : word === 'c'
        ? { move: choices[0].move }
        : { move: 'raise', amount: +word };
  };
  return recordOf({ ...options, deck: options.deck.split(' '), choose });
}

/** Hands of every shape: short stacks, antes, dead and posted blinds, stops, and cards shown afterwards. */
function anyHands(count) {
  const random = seededRandom('hand histories', '');
  const below = (bound) => Math.floor(random() * bound);
  return Array.from({ length: count }, (_, handNumber) => {
    const stacks = Array.from({ length: 2 + below(8) }, () => 1 + below([4, 30, 300][below(3)]));
    const bigBlind = 1 + below(6);
    const blinds = plainBlinds(stacks.length);
    if (stacks.length > 2 && below(3) === 0) Object.assign(blinds, { small: null, big: 0 });
    blinds.posted = [...stacks.keys()].filter(
      (position) => position > Math.max(blinds.big, blinds.small) && below(4) === 0,
    );
    const deal = { serverSeed, tableId: 'T1', handNumber, clientSeeds: [], decks: 1, shoe: null };
    const isCalm = below(3) === 0;
    const choose = (choices) => {
      if (below(150) === 0) return null;
      const { move, min, max } = choices[isCalm || below(2) ? 0 : below(choices.length)];
      return min ? { move, amount: below(2) ? min : min + below(max - min + 1) } : { move };
    };
    const record = recordOf({
      stacks: isCalm ? stacks.map((stack) => stack + 20) : stacks,
      blinds,
      choose,
      deck: dealSealed(deal, 2 * stacks.length + 5, serverSeed).deck,
      rules: { bigBlind, smallBlind: 1 + below(bigBlind), ante: below(2) * below(bigBlind + 1) },
      names: ['a "quote" \\', 'two\nlines\u007f', 'x: [y]', 'x_ _y_', '*** SUMMARY ***', '王小明 \ud800'],
    });
    return below(4) === 0 ? withShown(record, `id${below(stacks.length)}`) : record;
  });
}

const SIDE_POTS = scripted('30 f c c 20 c c c c c', {
  stacks: [100, 10, 100, 100],
  deck: 'KS AS QS 7D KH AH QH 2C 3C 8D 9H JC 4S',
  names: ['Ann', 'Bob', 'Cy', 'Di'],
});

describe('an exported hand', () => {
  const hands = anyHands(400);
  const viewersOf = ({ players }) => [null, players[0].playerId, players.at(-1).playerId];

  test('is accepted as PHH, whoever asks and however the blinds fell', () => {
    for (const record of hands) {
      for (const viewer of viewersOf(record)) {
        const text = handHistory('phh', record, viewer);
        const verdict = { ok: true, isOver: !record.stopped, hasStacks: !record.stopped };
        expect({ text, ...checkPhh(parse(text)) }).toEqual({ text, ...verdict });
      }
    }
    const kinds = [
      ({ blinds }) => blinds.small === null && blinds.posted.includes(1),
      ({ stopped }) => stopped,
      ({ pots }) => pots.length > 2,
      ({ pots }) => pots.some(({ winners }) => winners.length > 1),
      ({ players }) => players.some(({ status }) => status === 'mucked'),
    ];
    expect(kinds.map((kind) => hands.filter(kind).length > 3)).toEqual(kinds.map(() => true));
  });

  test.each(['phh', 'pokerstars'])('has, as %s, the cards that its viewer saw and no others', (format) => {
    for (const record of hands.filter(({ stopped }) => !stopped)) {
      for (const viewer of viewersOf(record)) {
        const seen = record.players.filter(({ playerId, shown }) => shown || playerId === viewer);
        const written =
          handHistory(format, record, viewer).match(/[2-9TJQKA][shcd](?=[2-9TJQKA "\]])/g) ?? [];
        expect(new Set(written.map((card) => card.toUpperCase()))).toEqual(
          new Set([...record.board, ...seen.flatMap(({ cards }) => cards)]),
        );
      }
    }
  });

  test('adds up to the same stacks as PokerStars text, and no name makes a line of its own', () => {
    for (const record of hands.filter(({ stopped }) => !stopped)) {
      const stacks = new Map();
      let bets = new Map();
      const pay = (name, chips) => stacks.set(name, stacks.get(name) - chips);
      const lines = handHistory('pokerstars', record, null).split('\n');
      for (const line of lines.slice(0, lines.indexOf('*** SUMMARY ***'))) {
        let found;
        if (/^\*\*\* (FLOP|TURN|RIVER)/.test(line)) bets = new Map();
        else if ((found = /^Seat \d: (.+) \(\$(\d+) in chips\)$/.exec(line))) stacks.set(found[1], +found[2]);
        else if ((found = /^(.+) collected \$(\d+)/.exec(line))) pay(found[1], -found[2]);
        else if ((found = /^Uncalled bet \(\$(\d+)\) returned to (.+)/.exec(line))) pay(found[2], -found[1]);
        else if ((found = /^([^:]+): (posts|calls|bets|raises) .*\$(\d+)/.exec(line))) {
          const [, name, verb, amount] = found;
          const chips = amount - (verb === 'raises' ? (bets.get(name) ?? 0) : 0);
          pay(name, chips);
          if (!line.includes('the ante')) bets.set(name, (bets.get(name) ?? 0) + chips);
          expect(line.endsWith('and is all-in')).toBe(stacks.get(name) === 0);
        }
      }
      expect([...stacks.values()]).toEqual(record.players.map(({ endChips }) => endChips));
    }
  });

  test('reads as PokerStars writes it', () => {
    expect(handHistory('pokerstars', SIDE_POTS, 'id3')).toMatchInlineSnapshot(`
     "PokerStars Hand #2541210880136168:  Hold'em No Limit ($1/$2) - 2027/03/04 20:15:09 UTC
     Table 'Ann’s table' 9-max Seat #4 is the button
     Seat 1: Ann ($100 in chips)
     Seat 2: Bob ($10 in chips)
     Seat 3: Cy ($100 in chips)
     Seat 4: Di ($100 in chips)
     Ann: posts small blind $1
     Bob: posts big blind $2
     *** HOLE CARDS ***
     Dealt to Di [7d 2c]
     Cy: raises $28 to $30
     Di: folds
     Ann: calls $29
     Bob: calls $8 and is all-in
     *** FLOP *** [3c 8d 9h]
     Ann: bets $20
     Cy: calls $20
     *** TURN *** [3c 8d 9h] [Jc]
     Ann: checks
     Cy: checks
     *** RIVER *** [3c 8d 9h Jc] [4s]
     Ann: checks
     Cy: checks
     *** SHOW DOWN ***
     Ann: shows [Ks Kh] (a pair of kings)
     Bob: shows [As Ah] (a pair of aces)
     Cy: shows [Qs Qh] (a pair of queens)
     Ann collected $80 from side pot
     Bob collected $30 from main pot
     *** SUMMARY ***
     Total pot $110 Main pot $30. Side pot $80. | Rake $0
     Board [3c 8d 9h Jc 4s]
     Seat 1: Ann (small blind) showed [Ks Kh] and won ($80) with a pair of kings
     Seat 2: Bob (big blind) showed [As Ah] and won ($30) with a pair of aces
     Seat 3: Cy showed [Qs Qh] and lost with a pair of queens
     Seat 4: Di (button) folded before Flop
     "
    `);
  });

  test('reads as PHH, and a file of several can be made in parts', () => {
    expect(handHistory('phh', SIDE_POTS, 'id3')).toMatchInlineSnapshot(`
     "variant = "NT"
     ante_trimming_status = true
     antes = [0, 0, 0, 0]
     blinds_or_straddles = [1, 2, 0, 0]
     min_bet = 2
     starting_stacks = [100, 10, 100, 100]
     actions = ["d dh p1 KsKh", "d dh p2 AsAh", "d dh p3 QsQh", "d dh p4 7d2c", "p3 cbr 30", "p4 f", "p1 cc", "p2 cc", "d db 3c8d9h", "p1 cbr 20", "p3 cc", "d db Jc", "p1 cc", "p3 cc", "d db 4s", "p1 cc", "p3 cc", "p1 sm KsKh", "p2 sm AsAh", "p3 sm QsQh"]
     finishing_stacks = [130, 30, 50, 100]
     players = ["Ann", "Bob", "Cy", "Di"]
     seats = [1, 2, 3, 4]
     venue = "Baize"
     table = "Ann's table"
     hand = 7
     _id = "T1-7"
     year = 2027
     month = 3
     day = 4
     time_zone = "UTC"
     time = 20:15:09
     "
    `);
    const parts = [handHistories('phh', hands.slice(0, 2), null), handHistories('phh', [hands[2]], null, 3)];
    expect(Object.keys(parse(parts.join('')))).toEqual(['1', '2', '3']);
  });
});

describe('a hand in PHH', () => {
  const DEALT = 'd dh p1 AsAh, d dh p2 KsKh, d dh p3 7d2c';
  const TO_RIVER =
    'p3 f, p1 cc, p2 cc, d db 3c8d9h, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 4s, p1 cc, p2 cc';
  const check = (actions, fields = {}) =>
    checkPhh({
      variant: 'NT',
      antes: [0, 0, 0],
      blinds_or_straddles: [1, 2, 0],
      min_bet: 2,
      starting_stacks: [50, 50, 50],
      actions: actions.split(', '),
      finishing_stacks: [52, 48, 50],
      ...fields,
    });
  const SHOWDOWN = `${DEALT}, ${TO_RIVER}, p1 sm AsAh, p2 sm`;
  const TIE = SHOWDOWN.replace('KsKh', 'AcAd').replace(/sm$/, 'sm -');

  test.each([
    ['as it is', SHOWDOWN, {}],
    ['without its showdown', `${DEALT}, ${TO_RIVER}`, {}],
    ['with comments and spaces', `# Day 1, ${SHOWDOWN.replace('p3 f', ' p3   f # at once')}, `, {}],
    [
      'with cards known only once shown',
      SHOWDOWN.replace(DEALT, 'd dh p1 ??Ah, d dh p2 ????, d dh p3 ????'),
      {},
    ],
    ['won unseen, as the rival mucks', `${DEALT.replace('AsAh', '????')}, ${TO_RIVER}, p2 sm`, {}],
    ['with a posted blind', SHOWDOWN, { blinds_or_straddles: [1, 2, -2], finishing_stacks: [54, 48, 48] }],
    ['with the odd chip left of the button', TIE, { antes: [1, 1, 1], finishing_stacks: [51, 50, 49] }],
    ['with the odd chip in halves', TIE, { antes: [1, 1, 1], finishing_stacks: [50.5, 50.5, 49] }],
  ])('holds %s', (_, actions, fields) =>
    expect(check(actions, fields)).toEqual({ ok: true, isOver: true, hasStacks: true }),
  );

  test.each([
    [`${DEALT}, p1 cc`, `Action 4, "p1 cc", is illegal. It is p3's turn.`],
    [
      `${DEALT}, p3 cbr 3, nonsense`,
      'Action 4, "p3 cbr 3", is illegal. p3 may bet or raise to a whole number from 4 to 50.',
    ],
    [`${DEALT}, p3 cbr 4.5`, 'a whole number from 4 to 50'],
    [`${DEALT}, p3 cbr 50, p1 cbr 60`, 'p1 may not bet or raise here'],
    [`${DEALT}, p4 f`, 'The players are p1 to p3'],
    [`${DEALT}, p3 sd`, "no action of hold'em"],
    [`${DEALT}, d db 3c8d9h`, 'The betting is not over: p3 is to act'],
    [`${DEALT}, p3 sm 7d2c`, 'The betting is not over'],
    [`${DEALT}, p3 f, p1 cc, p2 cc, p1 cc`, 'the board is to be dealt'],
    [`${DEALT}, p3 f, p1 cc, p2 cc, d db 3c8d`, 'The flop is three cards'],
    [`${DEALT}, p3 f, p1 f, p2 cc`, 'The betting is over'],
    [`${DEALT}, p3 f, p1 f, d db 3c8d9h`, 'The hand is over'],
    [`${DEALT}, d dh p1 5s5h`, 'p1 has been dealt cards already'],
    ['d dh p1 AsAhAd', 'A player is dealt two cards'],
    ['d dh p1 AsAs', 'As has been dealt already'],
    ['d dh p1 AsAh, p3 f', 'p2 has not been dealt cards yet'],
    [SHOWDOWN.replace('Jc', '7d'), 'Action 10, "d db 7d", is illegal. 7d has been dealt already'],
    [SHOWDOWN.replace('sm AsAh', 'sm AsAd'), 'not the cards that p1 was dealt'],
    [SHOWDOWN.replace('4s', 'Kd'), 'p2 mucks a hand that the rules pay'],
    [SHOWDOWN.replace('4s', '??'), 'the board has an unknown card'],
    [`${DEALT.replace('AsAh', '????')}, ${TO_RIVER}`, 'The cards of p1 are not known'],
    [`${DEALT}, p3 f`, 'The actions stop before the hand is over'],
  ])('names what is wrong with %s', (actions, problem) =>
    expect(check(actions)).toEqual({ ok: false, problem: expect.stringContaining(problem) }),
  );

  test.each([
    [{ finishing_stacks: [52, 49, 49] }, 'finishing_stacks gives p2 49, but the rules give 48.'],
    [{ finishing_stacks: [51.5, 48.5, 50] }, 'gives p1 51.5'],
    [{ finishing_stacks: [NaN, 48, 50] }, 'gives p1 NaN'],
    [{ finishing_stacks: [52, 48] }, 'a number for each of the 3 players'],
    [{ variant: 'PO' }, 'The variant "PO" is not supported'],
    [{ blinds_or_straddles: [1, 2, 4] }, 'A straddle is not supported'],
    [{ blinds_or_straddles: [1, 2, 4], min_bet: 4 }, 'A straddle is not supported'],
    [{ blinds_or_straddles: [1, 2, 1] }, 'must be a small blind, a big blind'],
    [{ blinds_or_straddles: [0, 0, 0] }, 'The big blind is 0 and min_bet is 2'],
    [{ antes: [0, 2, 0] }, 'An ante paid by one player is not supported'],
    [{ starting_stacks: [50, 50, Infinity] }, 'whole chips'],
    [{ starting_stacks: [50] }, 'Baize seats 2 to 9'],
    [{ starting_stacks: ['50', 50, 50] }, 'must be a list of numbers'],
    [{ min_bet: undefined }, 'The field min_bet is missing'],
    [{ actions: [1] }, 'a list of texts'],
  ])('refuses %j', (fields, problem) =>
    expect(check(SHOWDOWN, fields)).toEqual({ ok: false, problem: expect.stringContaining(problem) }),
  );
});
