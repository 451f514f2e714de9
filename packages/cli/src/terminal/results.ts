import type { HandCheck } from '@baize/client';
import {
  type GameId,
  games,
  type HandResult,
  type HandView,
  isHouse,
  itemAt,
  markedName,
} from '@baize/rules';
import { presentations } from './games/index.js';
import { type Line, toned } from './screen.js';

const STOPPED = {
  noStakes: 'The hand was stopped: nobody placed a bet.',
  fault: 'The hand was stopped: the server could not go on with it. Every bet has been returned.',
};

function headline(game: GameId, hand: HandView, viewer: number): Line[] {
  const [winner, ...others] = presentations[game].winners(hand, viewer);
  if (winner === undefined) return [];
  if (others.length > 0) return [toned('bold', 'Draw')];
  return [toned(winner === viewer ? 'green' : 'bold', `${markedName(itemAt(hand.players, winner))} Wins`)];
}

function reckoning(game: GameId, hand: HandView, { payouts }: HandResult): Line[] {
  return hand.players
    .filter((player) => !isHouse(player))
    .map((player, position) => {
      const net = itemAt(payouts, position) - player.stake;
      return `  ${markedName(player)}: ${net > 0 ? '+' : ''}${net} (${games[game].explain(hand, position)})`;
    });
}

/** The showdown, if there was one, and who won. In company, also what each player won or lost. */
export function resultLines(game: GameId, hand: HandView, result: HandResult, viewer: number): Line[] {
  if (result.stopped) return [toned('yellow', STOPPED[result.stopped])];
  const nets = reckoning(game, hand, result);
  const showdown = hand.players.at(-1)?.faceDown === 0;
  return [
    ...(showdown
      ? [
          '',
          toned('bold', 'Game End - Dealer reveals hidden cards'),
          ...presentations[game].notation.hands(hand),
        ]
      : []),
    ...headline(game, hand, viewer),
    ...(nets.length > 1 ? nets : []),
  ];
}

export function checkLine({ verdict, handId, handNumber, reasons }: HandCheck): Line {
  const hand = `hand ${handNumber} (${handId})`;
  if (verdict === 'verified') return toned('dim', `Deal verified: ${hand}.`);
  if (verdict === 'unverified') return `Deal not checked: ${hand}. ${reasons.join(' ')}`;
  return toned('alarm', `WARNING! THE DEAL FAILED ITS CHECK: ${hand}. ${reasons.join(' ')}`);
}
