import { type Card, freshCards } from '../../cards.js';
import { dealerOf } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { HandView, Odds } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { cardValue, ROUNDS, total } from './values.js';

/** The cards of a packet that the seat has not seen, and how many of them end up with it and with its rival. */
interface Unseen {
  cards: Card[];
  mine: number;
  theirs: number;
}

/** For each lead over the rival, the number of ways in which it comes about. */
type Leads = Map<number, number>;

const add = (leads: Leads, lead: number, ways: number) => leads.set(lead, (leads.get(lead) ?? 0) + ways);

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Follows the whole deal through the shoe, supposing that nobody else quits. */
function unseenPackets(hand: HandView, position: number, rival: number, decks: number): Unseen[] {
  const shoe = hand.shoe ?? [freshCards(decks)];
  const packets = shoe.map((cards): Unseen => ({ cards: [...cards], mine: 0, theirs: 0 }));
  const sources = packets.flatMap((packet) => packet.cards.map(() => packet));
  let dealt = 0;
  for (let index = 0; index <= ROUNDS; index++) {
    hand.players.forEach(({ cards, status }, holder) => {
      if (status === 'quit' && index >= cards.length) return;
      const packet = itemAt(sources, dealt++);
      const card = cards[index];
      if (card) packet.cards = packet.cards.filter((_, at, all) => at !== all.indexOf(card));
      else if (holder === position) packet.mine += 1;
      else if (holder === rival) packet.theirs += 1;
    });
  }
  return packets.filter(({ mine, theirs }) => mine + theirs > 0);
}

/** Counts the ways to give each side its cards from a packet, taking one card value at a time. */
function leadsFrom({ cards, mine, theirs }: Unseen): Leads {
  const copiesOf = new Map<number, number>();
  for (const card of cards) add(copiesOf, cardValue(card), 1);
  const width = theirs + 1;
  const byCardsGiven = Array.from({ length: (mine + 1) * width }, (): Leads => new Map());
  add(itemAt(byCardsGiven, 0), 0, 1);

  for (const [value, copies] of copiesOf) {
    // From the fullest down, so that no entry is read after this value was added to it.
    for (let given = byCardsGiven.length - 1; given >= 0; given--) {
      for (let toMe = 0; toMe <= Math.min(copies, mine - Math.floor(given / width)); toMe++) {
        const mostToRival = Math.min(copies - toMe, theirs - (given % width));
        for (let toRival = toMe === 0 ? 1 : 0; toRival <= mostToRival; toRival++) {
          const picks = choose(copies, toMe) * choose(copies - toMe, toRival);
          const after = itemAt(byCardsGiven, given + toMe * width + toRival);
          itemAt(byCardsGiven, given).forEach((ways, lead) =>
            add(after, lead + value * (toMe - toRival), ways * picks),
          );
        }
      }
    }
  }
  return itemAt(byCardsGiven, byCardsGiven.length - 1);
}

function combine(first: Leads, second: Leads): Leads {
  const leads: Leads = new Map();
  first.forEach((ways, lead) => second.forEach((more, extra) => add(leads, lead + extra, ways * more)));
  return leads;
}

/** Whom a seat's chances are against: the dealer or, for the dealer, whoever shows the highest sum. */
export function rivalOf(hand: HandView, position: number): number {
  const dealer = dealerOf(hand);
  if (position !== dealer) return dealer;
  const shown = hand.players
    .slice(0, dealer)
    .map(({ status, cards, faceDown }) => (status === 'quit' ? -Infinity : total(cards.slice(faceDown))));
  return shown.indexOf(Math.max(...shown));
}

/** The chances at the showdown. Other players' hidden cards need no counting: any unseen card is as likely there. */
export function odds(hand: HandView, position: number, { decks }: SumRules): Odds | null {
  const me = itemAt(hand.players, position);
  if (me.status === 'quit') return null;
  const rival = rivalOf(hand, position);
  const leadSoFar = total(me.cards) - total(itemAt(hand.players, rival).cards);
  const leads = unseenPackets(hand, position, rival, decks)
    .map(leadsFrom)
    .reduce(combine, new Map([[leadSoFar, 1]]));

  const ways = { win: 0, draw: 0, lose: 0 };
  for (const [lead, count] of leads) ways[lead > 0 ? 'win' : lead < 0 ? 'lose' : 'draw'] += count;
  const all = ways.win + ways.draw + ways.lose;
  return [{ move: null, win: ways.win / all, draw: ways.draw / all, lose: ways.lose / all }];
}
