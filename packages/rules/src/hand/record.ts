import type { Card } from '../cards.js';
import { invariant, itemAt } from '../invariant.js';
import type { Pot } from '../pots.js';
import type { Deal, Shoe } from '../shoe.js';
import { entrantOf, isHouse } from './roles.js';
import type { Entrant, Hand, HandRules, HandStep, Outcome, Status, StopReason } from './types.js';

/** The newest format. */
export const HAND_RECORD_FORMAT = 2;

/** A hand gets the oldest format that describes it, so that older programs check all that they can and no more. */
export const formatOf = ({
  dealer,
  mustPlay,
}: Pick<HandRules, 'dealer' | 'mustPlay'>): HandRecord['format'] =>
  dealer === 'players' || mustPlay ? 2 : 1;

/** Whether a hand went in a way that only `mustPlay` allows: with a short stack, or a stake made for someone. */
const wasForced = ({ players, steps }: Hand, { minBet }: HandRules): boolean =>
  players.some((player) => !isHouse(player) && player.startChips < minBet) ||
  steps.some((step) => 'cause' in step && step.move === 'stake');

export interface RecordedPlayer extends Entrant {
  cards: Card[];
  status: Status;
  total: number | null;
  stake: number;
  payout: number;
  outcome: Outcome | null;
  endChips: number;
}

/** A finished hand: all that is needed to check its deal and to play it again. */
export interface HandRecord extends HandRules, Deal {
  format: 1 | typeof HAND_RECORD_FORMAT;
  id: string;
  tableName: string;
  private: boolean;
  /** ISO 8601. */
  endedAt: string;
  commitment: string;
  clientSeeds: string[];
  shoe: Shoe | null;
  /** In the order dealt. */
  cards: Card[];
  players: RecordedPlayer[];
  steps: HandStep[];
  pots: Pot[];
  stopped: StopReason | null;
}

export type RecordHeading = HandRules & Pick<HandRecord, 'tableId' | 'tableName' | 'private' | 'endedAt'>;

export function recordHand(hand: Hand, heading: RecordHeading): HandRecord {
  const { result } = hand;
  invariant(result, 'only a finished hand is recorded');
  const mustPlay = heading.mustPlay && wasForced(hand, heading) ? true : undefined;
  return {
    format: formatOf({ dealer: heading.dealer, mustPlay }),
    id: hand.id,
    game: heading.game,
    tableId: heading.tableId,
    tableName: heading.tableName,
    private: heading.private,
    handNumber: hand.number,
    endedAt: heading.endedAt,
    minBet: heading.minBet,
    maxBet: heading.maxBet,
    dealerBet: heading.dealerBet,
    decks: heading.decks,
    ...(heading.dealer === 'players' && { dealer: heading.dealer }),
    ...(mustPlay && { mustPlay }),
    commitment: hand.commitment,
    serverSeed: hand.serverSeed,
    clientSeeds: hand.clientSeeds,
    shoe: hand.shoe,
    cards: hand.deck.slice(0, hand.dealtCount),
    players: hand.players.map((player, position) => ({
      ...entrantOf(player),
      cards: player.cards,
      status: player.status,
      total: result.totals[position] ?? null,
      stake: player.stake,
      payout: itemAt(result.payouts, position),
      outcome: result.outcomes[position] ?? null,
      endChips: isHouse(player) ? 0 : player.chips + itemAt(result.payouts, position),
    })),
    steps: hand.steps,
    pots: result.pots,
    stopped: result.stopped,
  };
}
