function total(cards) {
  let sum = 0;
  for (const card of cards) {
    const place = 'A23456789TJQK'.indexOf(card[0]) + 1;
    sum += place === 1 ? 11 : Math.min(place, 10);
  }
  return sum;
}

export default function decide({ choices, me }) {
  const first = choices[0];
  if (first.move === 'stake') return { move: 'stake', amount: first.min };
  return { move: total(me.cards) < 16 ? 'hit' : 'stand' };
}
