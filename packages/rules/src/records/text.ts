import { markedName } from '../bot-mark.js';
import { games } from '../games/index.js';
import { explanationText } from '../hand/explanation.js';
import type { HandRecord } from '../hand/record.js';
import { dealerOf, isHouse } from '../hand/roles.js';
import type { HandEvent, HandView } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { cardsText, deedText, STOP_SENTENCES, STREET_NAMES } from './deeds.js';
import { playRecord } from './replay.js';

/** Names are other people's text: they must not add a line, or command the terminal that shows the file. */
const plain = (line: string) => line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');

function eventLines(event: HandEvent, record: HandRecord): string[] {
  const isHoldem = record.game === 'holdem';
  if (event.type === 'round')
    return ['', isHoldem ? itemAt(STREET_NAMES, event.round - 1) : `Round ${event.round}`];
  if (event.type === 'board') return [`  The board gets ${cardsText(event.cards)}`];
  // Everyone is dealt two, so only those that the reader may see are worth a line.
  if (isHoldem && event.type === 'dealt' && !event.card) return [];
  const done = deedText(event);
  return done && 'position' in event ? [`  ${itemAt(record.players, event.position).name} ${done}`] : [];
}

function resultLines(record: HandRecord, hand: HandView): string[] {
  if (record.stopped) return [`  ${STOP_SENTENCES[record.stopped]}`];
  return record.players.map((player, position) => {
    const { name, cards, stake, payout, endChips } = player;
    const net =
      payout > stake ? `wins ${payout - stake}` : payout < stake ? `loses ${stake - payout}` : 'is even';
    const held = cards.some(Boolean) ? `${cardsText(cards)}, ` : '';
    const left = isHouse(player) ? '' : ` and has ${endChips}`;
    return `  ${name} ${net}${left} (${held}${explanationText(games[record.game].explain(hand, position))})`;
  });
}

function playLines(record: HandRecord): string[] {
  const played = playRecord(record);
  if (!played.ok) return ['', `This hand cannot be replayed. ${played.problem}`];
  const lines = played.frames.flat().flatMap((event) => eventLines(event, record));
  const beforeDeal = lines[0]?.startsWith(' ') ? ['', 'Stakes'] : [];
  return [...beforeDeal, ...lines, '', 'Result', ...resultLines(record, played.hand)];
}

function termsLine(record: HandRecord): string {
  if (record.game === 'holdem') {
    const { smallBlind, bigBlind, ante, freeChips } = record;
    return `Blinds ${smallBlind} and ${bigBlind}${ante > 0 ? `, ante ${ante}` : ''}${freeChips ? ', free chips' : ''}`;
  }
  const { game, minBet, maxBet, dealerBet, decks, shoe } = record;
  const cap = `, ${record.dealer === 'players' ? 'first bet up to' : 'dealer bet'} ${dealerBet}`;
  const deck = `${decks} ${decks === 1 ? 'deck' : 'decks'}${shoe ? ', carried over' : ''}`;
  return `Bets ${minBet} to ${maxBet}${games[game].dealerBets ? cap : ''}, ${deck}`;
}

function roleOf(record: HandRecord, position: number, seat: number): string {
  if (record.game === 'holdem') return seat === record.blinds.button ? ', on the button' : '';
  return position === dealerOf(record) ? ', dealing' : '';
}

/** A finished hand for people to read. */
export function handText(record: HandRecord): string {
  const { title } = games[record.game];
  const lines = [
    `${title}, hand ${record.handNumber} at ${record.tableName}`,
    `Ended ${record.endedAt}`,
    termsLine(record),
    '',
    'Players',
    ...record.players.flatMap(({ seat, name, bot, startChips }, position) =>
      seat === null
        ? []
        : [
            `  Seat ${seat + 1}: ${markedName({ name, bot })} with ${startChips}${roleOf(record, position, seat)}`,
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
    `  Cards         ${record.cards.map((card) => card ?? '??').join(' ') || '(none)'}`,
  ];
  return `${lines.map(plain).join('\n')}\n`;
}
