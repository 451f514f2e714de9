// The end of a hand in PokerStars text: the showdown, the pots and the summary.
import { type Card, isCard } from '../cards.js';
import { itemAt, sum } from '../invariant.js';
import { pokerLabel, pokerLabelText } from '../poker/index.js';
import { shareOf } from '../pots.js';
import { cardCode, seatNumber, type SeenHand } from './seen-hand.js';

const FOLDS = ['before Flop', 'on the Flop', 'on the Turn', 'on the River'];

/** Readers of the format skip a hand without a currency, so a chip is written as a dollar. */
export const dollars = (chips: number): string => `$${chips}`;

export const bracketed = (cards: readonly (Card | null)[]): string => `[${cards.map(cardCode).join(' ')}]`;

const labelOf = ({ record }: SeenHand, position: number) =>
  pokerLabelText(pokerLabel([...itemAt(record.players, position).cards.filter(isCard), ...record.board]));

/** The positions that reached the showdown, in the order in which they showed or mucked. */
const showdownOf = ({ events }: SeenHand): number[] =>
  events.flatMap((event) =>
    event.type === 'revealed' || (event.type === 'status' && event.status === 'mucked') ? event.position : [],
  );

function showLine(hand: SeenHand, position: number): string {
  const { name, cards, shown } = itemAt(hand.record.players, position);
  return shown ? `${name}: shows ${bracketed(cards)} (${labelOf(hand, position)})` : `${name}: mucks hand`;
}

function potName(index: number, count: number): string {
  if (count === 1) return 'pot';
  if (index === 0) return 'main pot';
  return count === 2 ? 'side pot' : `side pot-${index}`;
}

function seatLine(hand: SeenHand, position: number): string {
  const { players, blinds } = hand.record;
  const player = itemAt(players, position);
  const { cards, payout, shown, status } = player;
  const roles = [
    position === players.length - 1 ? ' (button)' : '',
    position === blinds.small ? ' (small blind)' : '',
    position === blinds.big ? ' (big blind)' : '',
  ];
  const who = `Seat ${seatNumber(player)}: ${player.name}${roles.join('')}`;
  if (status === 'folded') return `${who} folded ${FOLDS[(hand.foldedIn[position] ?? 1) - 1]}`;
  if (!showdownOf(hand).includes(position)) return `${who} collected (${dollars(payout)})`;
  if (!shown) return cards.includes(null) ? `${who} mucked` : `${who} mucked ${bracketed(cards)}`;
  const outcome = payout > 0 ? `won (${dollars(payout)})` : 'lost';
  return `${who} showed ${bracketed(cards)} and ${outcome} with ${labelOf(hand, position)}`;
}

export function resultLines(hand: SeenHand): string[] {
  const { players, pots, board, stopped } = hand.record;
  if (stopped) return ['Hand cancelled', '*** SUMMARY ***'];
  const showdown = showdownOf(hand);
  const positions = [...players.keys()];
  const named = pots.map((pot, index) => ({ pot, name: potName(index, pots.length) }));
  const parts = named.map(
    ({ pot, name }) => ` ${name.charAt(0).toUpperCase()}${name.slice(1)} ${dollars(pot.chips)}.`,
  );
  return [
    ...(showdown.length > 0 ? ['*** SHOW DOWN ***'] : []),
    ...showdown.map((position) => showLine(hand, position)),
    ...named
      .toReversed()
      .flatMap(({ pot, name }) =>
        pot.winners.map(
          (winner, place) =>
            `${itemAt(players, winner).name} collected ${dollars(shareOf(pot, place))} from ${name}`,
        ),
      ),
    ...positions
      .filter((position) => itemAt(players, position).shown && !showdown.includes(position))
      .map((position) => showLine(hand, position)),
    '*** SUMMARY ***',
    `Total pot ${dollars(sum(pots.map(({ chips }) => chips)))}${pots.length > 1 ? parts.join('') : ''} | Rake $0`,
    ...(board.length > 0 ? [`Board ${bracketed(board)}`] : []),
    ...positions
      .sort((a, b) => seatNumber(itemAt(players, a)) - seatNumber(itemAt(players, b)))
      .map((position) => seatLine(hand, position)),
  ];
}
