import { markedName } from '../bot-mark.js';
import { type Card, rankOf, type Suit, suitOf } from '../cards.js';
import { games } from '../games/index.js';
import { explanationText } from '../hand/explanation.js';
import type { HandRecord, RecordedPlayer } from '../hand/record.js';
import { dealerOf, isHouse } from '../hand/roles.js';
import type { Cause, HandEvent, HandView, Status, StopReason } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { playRecord } from './replay.js';

const SUIT_SIGNS: Record<Suit, string> = { S: '♠', H: '♥', C: '♣', D: '♦' };
const CAUSES: Record<Cause, string> = {
  timeout: 'is out of time',
  left: 'has left',
  broke: 'is out of chips',
};
const STATUSES: Record<Status, string> = {
  playing: 'plays on',
  allIn: 'is all in',
  quit: 'quits',
  stood: 'stands',
  bust: 'is bust',
  won: 'wins outright',
  out: 'sits the hand out',
};
const STOPS: Record<StopReason, string> = {
  noStakes: 'Nobody staked, so nothing was dealt.',
  fault: 'The server stopped this hand and returned every stake.',
  restored: 'The room went back to earlier data, so this hand was stopped and every stake returned.',
};

const faces = (cards: Card[]) =>
  cards.map((card) => rankOf(card).replace('T', '10') + SUIT_SIGNS[suitOf(card)]).join(' ');

/** Names are other people's text: they must not add a line, or command the terminal that shows the file. */
const plain = (line: string) => line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');

/** A move shows in what it does, which is a bet, a card or a new status. */
function deed(event: HandEvent): string | null {
  switch (event.type) {
    case 'dealt':
      return `is dealt ${event.card ? faces([event.card]) : 'a card'}${event.faceDown ? ' face down' : ''}`;
    case 'caller':
      return `has the call with ${faces([event.card])}`;
    case 'moved':
      return event.cause ? CAUSES[event.cause] : null;
    case 'chips':
      return `now has ${event.chips}, after a change away from this table`;
    case 'bet':
      return `puts in ${event.amount}`;
    case 'status':
      return STATUSES[event.status];
    case 'revealed':
      return `turns up ${faces(event.cards)}`;
    default:
      return null;
  }
}

function eventLines(event: HandEvent, players: RecordedPlayer[]): string[] {
  if (event.type === 'round') return ['', `Round ${event.round}`];
  const done = deed(event);
  return done && 'position' in event ? [`  ${itemAt(players, event.position).name} ${done}`] : [];
}

function resultLines(record: HandRecord, hand: HandView): string[] {
  if (record.stopped) return [`  ${STOPS[record.stopped]}`];
  return record.players.map((player, position) => {
    const { name, cards, stake, payout, endChips } = player;
    const net =
      payout > stake ? `wins ${payout - stake}` : payout < stake ? `loses ${stake - payout}` : 'is even';
    const held = cards.length > 0 ? `${faces(cards)}, ` : '';
    const left = isHouse(player) ? '' : ` and has ${endChips}`;
    return `  ${name} ${net}${left} (${held}${explanationText(games[record.game].explain(hand, position))})`;
  });
}

function playLines(record: HandRecord): string[] {
  const played = playRecord(record);
  if (!played.ok) return ['', `This hand cannot be replayed. ${played.problem}`];
  const lines = played.frames.flat().flatMap((event) => eventLines(event, record.players));
  const beforeDeal = lines[0]?.startsWith(' ') ? ['', 'Stakes'] : [];
  return [...beforeDeal, ...lines, '', 'Result', ...resultLines(record, played.hand)];
}

/** A finished hand for people to read. */
export function handText(record: HandRecord): string {
  const { title, dealerBets } = games[record.game];
  const decks = `${record.decks} ${record.decks === 1 ? 'deck' : 'decks'}${record.shoe ? ', carried over' : ''}`;
  const dealerBet = record.dealer === 'players' ? 'first bet up to' : 'dealer bet';
  const lines = [
    `${title}, hand ${record.handNumber} at ${record.tableName}`,
    `Ended ${record.endedAt}`,
    `Bets ${record.minBet} to ${record.maxBet}${dealerBets ? `, ${dealerBet} ${record.dealerBet}` : ''}, ${decks}`,
    '',
    'Players',
    ...record.players.flatMap(({ seat, name, bot, startChips }, position) =>
      seat === null
        ? []
        : [
            `  Seat ${seat + 1}: ${markedName({ name, bot })} with ${startChips}${position === dealerOf(record) ? ', dealing' : ''}`,
          ],
    ),
    ...playLines(record),
    '',
    'The deal',
    `  Hand id       ${record.id}`,
    `  Table id      ${record.tableId}`,
    `  Commitment    ${record.commitment}`,
    `  Server seed   ${record.serverSeed}`,
    `  Client seeds  ${record.clientSeeds.map((seed) => seed || '(none)').join(', ')}`,
    `  Cards         ${record.cards.join(' ') || '(none)'}`,
  ];
  return `${lines.map(plain).join('\n')}\n`;
}
