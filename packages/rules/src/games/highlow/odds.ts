import { dealerOf } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { HandView, Odds } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { potChances } from './pot-chances.js';
import { type Unseen, unseenPackets } from './unseen.js';
import { cardValue, total } from './values.js';

/** For each lead over the rival, the number of ways in which it comes about. */
type Leads = Map<number, number>;

const add = (leads: Leads, lead: number, ways: number) => leads.set(lead, (leads.get(lead) ?? 0) + ways);

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Counts the ways to give each side its cards from a packet, taking one card value at a time. */
function leadsFrom({ cards, holders }: Unseen, position: number, rival: number): Leads {
  const mine = holders.filter((holder) => holder === position).length;
  const theirs = holders.filter((holder) => holder === rival).length;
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
  const packets = unseenPackets(hand, decks);
  const leads = packets
    .map((packet) => leadsFrom(packet, position, rival))
    .reduce(combine, new Map([[leadSoFar, 1]]));

  const ways = { win: 0, draw: 0, lose: 0 };
  for (const [lead, count] of leads) ways[lead > 0 ? 'win' : lead < 0 ? 'lose' : 'draw'] += count;
  const all = ways.win + ways.draw + ways.lose;
  const isCrowded = hand.players.filter(({ status }) => status !== 'quit').length > 2;
  const pot = isCrowded && { pot: potChances(hand, position, packets) };
  return [{ move: null, win: ways.win / all, draw: ways.draw / all, lose: ways.lose / all, ...pot }];
}
