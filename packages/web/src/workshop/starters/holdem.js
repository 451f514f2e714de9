const rank = (card) => '23456789TJQKA'.indexOf(card[0]) + 2;

export default function decide({ choices, me, hand }) {
  const [one, two] = me.cards.map(rank);
  const board = hand.board.map(rank);
  const hasPair = one === two || board.includes(one) || board.includes(two);
  const hasHighCards = one >= 10 && two >= 10;

  const raise = choices.find((choice) => choice.move === 'raise');
  if (hasPair && raise && me.bet === 0) {
    return { move: 'raise', amount: raise.min };
  }
  if (choices[0].move === 'check') return { move: 'check' };
  if (hasPair || (hasHighCards && hand.round === 1)) return { move: 'call' };
  return { move: 'fold' };
}
