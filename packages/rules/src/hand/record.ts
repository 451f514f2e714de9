import type { Card } from '../cards.js';
import { invariant, itemAt } from '../invariant.js';
import type { Pot } from '../pots.js';
import { type Salts, saltsOf } from '../seals.js';
import type { Deal, Shoe } from '../shoe.js';
import { entrantOf, isHouse } from './roles.js';
import type { HandRules, HoldemRules, SumRules } from './rules.js';
import type { Blinds, Entrant, Hand, HandStep, Outcome, Status, StopReason } from './types.js';

/** The newest format. */
export const HAND_RECORD_FORMAT = 3;

/** A hand gets the oldest format that describes it, so that older programs check all that they can and no more. */
export function formatOf(
  rules: Pick<HandRules, 'game' | 'dealer' | 'mustPlay'> & Pick<SumRules, 'forfeits'>,
): HandRecord['format'] {
  if (rules.game === 'holdem' || rules.forfeits) return 3;
  return rules.dealer === 'players' || rules.mustPlay ? 2 : 1;
}

/** Whether a hand went in a way that only `mustPlay` allows: with a short stack, or a stake made for someone. */
const wasForced = ({ players, steps }: Hand, { minBet }: SumRules): boolean =>
  players.some((player) => !isHouse(player) && player.startChips < minBet) ||
  steps.some((step) => 'cause' in step && ['stake', 'forfeit'].includes(step.move));

export interface RecordedPlayer extends Entrant {
  /** Null for a card of hold'em that the record's reader may not see. */
  cards: (Card | null)[];
  /** In hold'em: whether everyone saw the cards, at the showdown or after it. */
  shown?: boolean;
  status: Status;
  /** In a game of sums. */
  total?: number | null;
  stake: number;
  payout: number;
  outcome: Outcome | null;
  endChips: number;
}

interface AnyRecord extends Omit<Deal, 'decks'> {
  format: 1 | 2 | typeof HAND_RECORD_FORMAT;
  id: string;
  tableName: string;
  private: boolean;
  /** ISO 8601. */
  endedAt: string;
  commitment: string;
  clientSeeds: string[];
  shoe: Shoe | null;
  /** In the order dealt. */
  cards: (Card | null)[];
  players: RecordedPlayer[];
  steps: HandStep[];
  pots: Pot[];
  stopped: StopReason | null;
}

export type SumRecord = AnyRecord & SumRules;
export type HoldemRecord = AnyRecord &
  HoldemRules & { blinds: Blinds; board: Card[]; seals: string[]; salts: Salts };

/** A finished hand: all that is needed to check its deal and to play it again. */
export type HandRecord = SumRecord | HoldemRecord;

export type RecordHeading = HandRules & Pick<HandRecord, 'tableId' | 'tableName' | 'private' | 'endedAt'>;

function sumPart(hand: Hand, rules: SumRules): SumRules {
  const { game, minBet, maxBet, dealerBet, decks, dealer, mustPlay } = rules;
  const forfeits = hand.steps.some((step) => 'move' in step && step.move === 'forfeit');
  return {
    ...{ game, minBet, maxBet, dealerBet, decks },
    ...(dealer === 'players' && { dealer }),
    ...(mustPlay && wasForced(hand, rules) && { mustPlay }),
    ...(forfeits && { forfeits }),
  };
}

function holdemPart({ blinds, board = [], result, salts }: Hand, rules: HoldemRules, cards: (Card | null)[]) {
  const { game, smallBlind, bigBlind, ante, minBuyIn, maxBuyIn, freeChips } = rules;
  invariant(blinds, "a hand of hold'em has blinds");
  return {
    ...{ game, smallBlind, bigBlind, ante, minBuyIn, maxBuyIn, freeChips },
    ...{ blinds, board, seals: result?.seals ?? [], salts: saltsOf(salts, cards) },
  };
}

/** The whole record, with every card that was dealt. See `recordFor`. */
export function recordHand(hand: Hand, heading: RecordHeading): HandRecord {
  const { result, unknown } = hand;
  invariant(result, 'only a finished hand is recorded');
  const known = (cards: Card[]) =>
    unknown ? cards.map((card) => (unknown.includes(card) ? null : card)) : cards;
  const cards = known(hand.deck.slice(0, hand.dealtCount));
  const own = heading.game === 'holdem' ? holdemPart(hand, heading, cards) : sumPart(hand, heading);
  return {
    format: formatOf(own),
    id: hand.id,
    tableId: heading.tableId,
    tableName: heading.tableName,
    private: heading.private,
    handNumber: hand.number,
    endedAt: heading.endedAt,
    ...own,
    commitment: hand.commitment,
    serverSeed: hand.serverSeed,
    clientSeeds: hand.clientSeeds,
    shoe: hand.shoe,
    cards,
    players: hand.players.map((player, position) =>
      Object.assign(
        entrantOf(player),
        { cards: known(player.cards), status: player.status },
        result.totals ? { total: result.totals[position] ?? null } : { shown: player.faceDown === 0 },
        {
          stake: player.stake,
          payout: itemAt(result.payouts, position),
          outcome: result.outcomes[position] ?? null,
          endChips: isHouse(player) ? 0 : player.chips + itemAt(result.payouts, position),
        },
      ),
    ),
    steps: hand.steps,
    pots: result.pots,
    stopped: result.stopped,
  };
}
