// A bot for all three games. Try it: baize simulate pontoon bot.mjs builtin

/** A card is a rank and a suit, such as 'AD' or 'TS'. One that this seat cannot see is null. */
const pips = (card) => Math.min('A23456789TJQK'.indexOf(card[0]) + 1, 10);
const sum = (cards, value) => cards.reduce((total, card) => total + (card ? value(card) : 0), 0);
const pontoonTotal = (cards) => sum(cards, (card) => (card[0] === 'A' ? 11 : pips(card)));
const highLowTotal = (cards) => sum(cards, (card) => ('HD'.includes(card[1]) ? pips(card) : -pips(card)));

/** Raises with a good pair, and calls with any pair, with high cards before the flop, or when that is cheap. */
function holdem(choices, me, hand) {
  const height = (card) => '23456789TJQKA'.indexOf(card[0]) + 2;
  const mine = me.cards.map(height);
  const board = hand.board.map(height);
  const pair = Math.max(0, ...mine.filter((rank) => mine[0] === mine[1] || board.includes(rank)));
  const isHigh = board.length === 0 && mine[0] + mine[1] >= 22;
  const pot = hand.players.reduce((total, { stake }) => total + stake, 0);
  const { move, cost = 0 } = choices[0];

  // A raise's amount is what your bet on this street becomes.
  const raise = choices.find((choice) => choice.move === 'raise');
  if (raise && pair >= Math.max(10, ...board))
    return { move: 'raise', amount: Math.min(raise.max, raise.min + Math.floor(pot / 2)) };
  return { move: pair > 0 || isHigh || 4 * cost <= pot ? move : 'fold' };
}

export default function decide({ choices, me, hand }) {
  if (hand.board) return holdem(choices, me, hand);
  const { move, min, max } = choices[0];

  // Pontoon: stake the minimum, and hit below 16.
  if (move === 'stake') return { move, amount: min };
  if (move === 'hit') return { move: pontoonTotal(me.cards) < 16 ? 'hit' : 'stand' };

  // HighLow Sum: bet the most when well ahead, and quit when far behind.
  const rivals = hand.players.filter(({ playerId, status }) => playerId !== me.playerId && status !== 'quit');
  const lead = highLowTotal(me.cards) - Math.max(...rivals.map(({ cards }) => highLowTotal(cards)));
  if (lead < -10 && choices.some((choice) => choice.move === 'quit')) return { move: 'quit' };
  if (move === 'call') return { move, amount: lead > 5 ? max : min };
  return { move: 'follow' };
}
