// What can be read from the cards that everyone sees.
import {
  bestFive,
  type Card,
  type HandPlayer,
  type HandView,
  pokerLabel,
  showdownChances,
} from '@baize/rules';

export const BOARD_SIZE = 5;

export const isLive = ({ status }: HandPlayer): boolean => status === 'playing' || status === 'allIn';

/** A player's cards if they lie face up, and otherwise none. */
export const shownCards = (player: HandPlayer | undefined): Card[] =>
  player?.faceDown === 0 ? player.cards.filter((card) => card !== null) : [];

export const shownLabel = ({ board = [], players }: HandView, position: number) => {
  const cards = shownCards(players[position]);
  return cards.length > 0 ? pokerLabel([...board, ...cards]) : null;
};

/** The betting is over with someone all in, and every hand that is left lies face up. */
export function isRunOut({ players, result }: HandView): boolean {
  const live = players.filter(isLive);
  return (
    !result &&
    live.some(({ status }) => status === 'allIn') &&
    live.length > 1 &&
    live.every((player) => shownCards(player).length > 0)
  );
}

export interface RunOutChance {
  position: number;
  /** The part of the pot that the hand takes on average, which counts a tie as part of a win. */
  share: number;
  estimate: boolean;
}

let latest = { question: '', chances: [] as RunOutChance[] };

/** Each hand's chances while an all-in is run out. Every seat asks, so the last answer is kept. */
export function runOutChances(hand: HandView): RunOutChance[] {
  const { board = [], players } = hand;
  if (!isRunOut(hand) || board.length === BOARD_SIZE) return [];
  const positions = players.flatMap((player, position) => (isLive(player) ? position : []));
  const hands = positions.map((position) => shownCards(players[position]));
  const question = JSON.stringify([positions, hands, board]);
  if (latest.question !== question) {
    const { estimate, hands: found } = showdownChances({ hands, board });
    const chances = found.map(({ share }, index) => ({
      position: positions[index] ?? 0,
      share,
      estimate,
    }));
    latest = { question, chances };
  }
  return latest.chances;
}

/** The five cards with which the main pot was won, or each winner's five. None if it was won without a showdown. */
export function winningCards({ board = [], players, result }: HandView): Card[] {
  const pot = result?.pots[0];
  if (!pot || board.length < BOARD_SIZE || players.filter(({ status }) => status !== 'folded').length < 2)
    return [];
  return pot.winners.flatMap((position) => bestFive([...board, ...shownCards(players[position])]));
}
