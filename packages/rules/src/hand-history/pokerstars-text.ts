import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { games } from '../games/index.js';
import type { ForcedBet } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { distinctName } from '../names.js';
import { bracketed, dollars, resultLines } from './pokerstars-result.js';
import { seatNumber, type SeenHand } from './seen-hand.js';

const POSTS: Record<ForcedBet, string> = {
  ante: 'the ante',
  small: 'small blind',
  big: 'big blind',
  post: 'big blind',
};
const STREETS: Record<number, string> = { 3: 'FLOP', 4: 'TURN', 5: 'RIVER' };

/** The format has no quoting, so a name loses the signs that give a line its meaning. */
const unmarked = (name: string) => name.replace(/[:[\]*#$]/g, '_');

/** Trackers tell hands apart by a number, which must not come again at another table. */
const numberOf = (handId: string) => parseInt(bytesToHex(sha256(utf8ToBytes(handId))).slice(0, 13), 16);

function withSafeNames(hand: SeenHand): SeenHand {
  const names: string[] = [];
  const players = hand.record.players.map((player) => {
    const name = distinctName(unmarked(player.name), names);
    names.push(name);
    return { ...player, name };
  });
  return { ...hand, record: { ...hand.record, players } };
}

function headingLines({ record }: SeenHand): string[] {
  const { id, smallBlind, bigBlind, endedAt, tableName, players } = record;
  const time = `${endedAt.slice(0, 10).replaceAll('-', '/')} ${endedAt.slice(11, 19)} UTC`;
  const table = unmarked(tableName).replaceAll("'", '’');
  // Trackers count positions from the button, so a dead one is given to the player who acts last.
  const button = seatNumber(itemAt(players, players.length - 1));
  return [
    `PokerStars Hand #${numberOf(id)}:  Hold'em No Limit (${dollars(smallBlind)}/${dollars(bigBlind)}) - ${time}`,
    `Table '${table}' ${games.holdem.maxPlayers}-max Seat #${button} is the button`,
    ...players
      .toSorted((a, b) => seatNumber(a) - seatNumber(b))
      .map((player) => `Seat ${seatNumber(player)}: ${player.name} (${dollars(player.startChips)} in chips)`),
  ];
}

function playLines({ record, events }: SeenHand, viewerId: string | null): string[] {
  const { players, board } = record;
  const lines: string[] = [];
  let [price, boardSize] = [record.bigBlind, 0];
  const firstDealt = events.find(({ type }) => type === 'dealt');
  events.forEach((event, index) => {
    const name = 'position' in event ? itemAt(players, event.position).name : '';
    const before = events[index - 1];
    if (event === firstDealt) {
      lines.push('*** HOLE CARDS ***');
      const own = players.find(({ playerId }) => playerId === viewerId);
      if (own) lines.push(`Dealt to ${own.name} ${bracketed(own.cards)}`);
    } else if (event.type === 'board') {
      const earlier = boardSize > 0 ? `${bracketed(board.slice(0, boardSize))} ` : '';
      [price, boardSize] = [0, boardSize + event.cards.length];
      lines.push(`*** ${STREETS[boardSize]} *** ${earlier}${bracketed(event.cards)}`);
    } else if (event.type === 'moved' && event.amount !== undefined) {
      const to = dollars(event.amount);
      lines.push(
        price === 0 ? `${name}: bets ${to}` : `${name}: raises ${dollars(event.amount - price)} to ${to}`,
      );
      price = event.amount;
    } else if (event.type === 'moved' && event.move !== 'call') {
      lines.push(`${name}: ${event.move === 'fold' ? 'folds' : 'checks'}`);
    } else if (event.type === 'bet' && event.forced) {
      lines.push(`${name}: posts ${POSTS[event.forced]} ${dollars(event.amount)}`);
    } else if (event.type === 'bet' && before?.type === 'moved' && before.move === 'call') {
      lines.push(`${name}: calls ${dollars(event.amount)}`);
    } else if (event.type === 'status' && event.status === 'allIn') {
      lines.push(`${lines.pop()} and is all-in`);
    } else if (event.type === 'returned') {
      lines.push(`Uncalled bet (${dollars(event.amount)}) returned to ${name}`);
    }
  });
  return lines;
}

/** The lines of a hand as PokerStars writes one of a cash game. */
export function pokerStarsText(seen: SeenHand, viewerId: string | null): string[] {
  const hand = withSafeNames(seen);
  return [...headingLines(hand), ...playLines(hand, viewerId), ...resultLines(hand)];
}
