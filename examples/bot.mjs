// A bot for both games. Try it: baize simulate pontoon bot.mjs builtin

/** A card is a rank and a suit, such as 'AD' or 'TS'. One that this seat cannot see is null. */
const pips = (card) => Math.min('A23456789TJQK'.indexOf(card[0]) + 1, 10);
const sum = (cards, value) => cards.reduce((total, card) => total + (card ? value(card) : 0), 0);
const pontoonTotal = (cards) => sum(cards, (card) => (card[0] === 'A' ? 11 : pips(card)));
const highLowTotal = (cards) => sum(cards, (card) => ('HD'.includes(card[1]) ? pips(card) : -pips(card)));

export default function decide({ choices, me, hand }) {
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
