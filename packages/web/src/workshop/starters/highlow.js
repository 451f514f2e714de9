function total(cards) {
  let sum = 0;
  for (const card of cards) {
    if (card === null) continue;
    const pips = Math.min('A23456789TJQK'.indexOf(card[0]) + 1, 10);
    sum += 'HD'.includes(card[1]) ? pips : -pips;
  }
  return sum;
}

export default function decide({ choices, me, hand }) {
  const others = hand.players.filter((one) => one.playerId !== me.playerId);
  const rivals = others.filter((one) => one.status !== 'quit');
  const best = Math.max(...rivals.map((rival) => total(rival.cards)));
  const lead = total(me.cards) - best;

  const first = choices[0];
  if (first.move === 'call') {
    return { move: 'call', amount: lead > 5 ? first.max : first.min };
  }
  if (first.move === 'follow' && lead > -10) return { move: 'follow' };
  return { move: 'quit' };
}
