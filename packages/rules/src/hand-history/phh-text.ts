import type { Card } from '../cards.js';
import type { HandEvent } from '../hand/types.js';
import { cardCode, seatNumber, type SeenHand } from './seen-hand.js';

const codes = (cards: readonly (Card | null)[]) => cards.map(cardCode).join('');

/** TOML writes text without control characters, numbers and lists of them as JSON does. */
const toml = (value: string | number | boolean | (string | number)[]): string =>
  Array.isArray(value) ? `[${value.map(toml).join(', ')}]` : JSON.stringify(value);

function actionOf(event: HandEvent): string[] {
  if (event.type === 'board') return [`d db ${codes(event.cards)}`];
  const player = 'position' in event ? `p${event.position + 1}` : '';
  if (event.type === 'revealed') return [`${player} sm ${codes(event.cards)}`];
  if (event.type === 'status' && event.status === 'mucked') return [`${player} sm`];
  if (event.type !== 'moved') return [];
  if (event.move === 'raise') return [`${player} cbr ${event.amount}`];
  return [`${player} ${event.move === 'fold' ? 'f' : 'cc'}`];
}

/**
 * PHH lists the small blind first even with two players, where the second of them pays it. A big blind that is
 * posted out of turn is negative, which is how PokerKit tells it from a straddle.
 */
function blindsOf({ players, blinds, smallBlind, bigBlind }: SeenHand['record']): number[] {
  if (players.length === 2) return [smallBlind, bigBlind];
  return players.map((_, position) => {
    if (position === blinds.small) return smallBlind;
    if (position === blinds.big) return bigBlind;
    return blinds.posted.includes(position) ? -bigBlind : 0;
  });
}

/** The lines of a hand in the Poker Hand History format. A stopped hand has its actions so far, and no result. */
export function phhText({ record, events }: SeenHand): string[] {
  const { players, stopped, endedAt } = record;
  const actions = [
    ...players.map(({ cards }, position) => `d dh p${position + 1} ${codes(cards)}`),
    ...events.flatMap(actionOf),
    ...(stopped ? ['# The hand was stopped here, and every bet was returned.'] : []),
  ];
  const fields = {
    variant: 'NT',
    ante_trimming_status: true,
    antes: players.map(() => record.ante),
    blinds_or_straddles: blindsOf(record),
    min_bet: record.bigBlind,
    starting_stacks: players.map(({ startChips }) => startChips),
    actions,
    ...(!stopped && { finishing_stacks: players.map(({ endChips }) => endChips) }),
    players: players.map(({ name }) => name),
    seats: players.map(seatNumber),
    venue: 'Baize',
    table: record.tableName,
    hand: record.handNumber,
    _id: record.id,
    year: Number(endedAt.slice(0, 4)),
    month: Number(endedAt.slice(5, 7)),
    day: Number(endedAt.slice(8, 10)),
    time_zone: 'UTC',
  };
  return [
    ...Object.entries(fields).map(([name, value]) => `${name} = ${toml(value)}`),
    `time = ${endedAt.slice(11, 19)}`,
  ];
}
