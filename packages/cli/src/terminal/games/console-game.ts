import { dealerOf, type HandView, isHouse, itemAt, markedName } from '@baize/rules';
import { type Line, toned } from '../screen.js';
import { type Notation, potLine } from './notation.js';
import type { Moment, TerminalGame } from './presentation.js';

/** What tells HighLow Sum and Pontoon apart. */
interface ConsoleGame extends Pick<TerminalGame, 'rules' | 'tell' | 'closing' | 'decide'> {
  /** What each move is called, but for its amount. */
  moves: Record<string, string>;
  notation: Notation;
  /** The positions that share the win, as the viewer sees it. Empty if there is no one result. */
  winners(hand: HandView, viewer: number): number[];
}

function whoDeals(hand: HandView, viewer: number): Line[] {
  const dealer = itemAt(hand.players, dealerOf(hand));
  if (isHouse(dealer)) return [];
  return [
    viewer === dealerOf(hand)
      ? 'You are the dealer: you match every bet, and cannot quit.'
      : `${markedName(dealer)} is the dealer.`,
  ];
}

function chipsLeft({ event, hand, viewer }: Moment): Line[] {
  if (event.type !== 'bet' || event.position !== viewer) return [];
  const { name, chips } = itemAt(hand.players, viewer);
  return [`${name}, You are left with ${chips} chips`];
}

function headline([winner, ...others]: number[], hand: HandView, viewer: number): Line[] {
  if (winner === undefined) return [];
  if (others.length > 0) return [toned('bold', 'Draw')];
  return [toned(winner === viewer ? 'green' : 'bold', `${markedName(itemAt(hand.players, winner))} Wins`)];
}

/** Tells a game in the words of the console programs that it began as, which scripts may rely on. */
export const consoleGame = (game: ConsoleGame): TerminalGame => ({
  ...game,
  bots: 0,
  moveText({ move, amount }) {
    const words = game.moves[move];
    return words && amount !== undefined ? `${words} ${amount}` : (words ?? null);
  },
  heading: ({ shoe, number }) =>
    shoe && number > 1 ? 'Game starts - Dealer deals on.' : 'Game starts - Dealer shuffles deck.',
  roles: whoDeals,
  tell: (moment) => [...game.tell(moment), ...chipsLeft(moment)],
  standing: (hand) => [...game.notation.hands(hand), potLine(hand)],
  ending: (hand, viewer) => [
    ...(hand.players.at(-1)?.faceDown === 0
      ? ['', toned('bold', 'Game End - Dealer reveals hidden cards'), ...game.notation.hands(hand)]
      : []),
    ...headline(game.winners(hand, viewer), hand, viewer),
  ],
});
