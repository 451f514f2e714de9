import type { HandCheck } from '@baize/client';
import {
  explanationText,
  type GameId,
  games,
  type HandResult,
  type HandView,
  isHouse,
  itemAt,
  markedName,
  type StopReason,
} from '@baize/rules';
import { presentations } from './games/index.js';
import { type Line, toned } from './screen.js';

const STOPPED: Record<StopReason, string> = {
  noStakes: 'The hand was stopped: nobody placed a bet.',
  fault: 'The hand was stopped: the server could not go on with it. Every bet has been returned.',
  restored: 'The hand was stopped: the room went back to earlier data. Every bet has been returned.',
};

export const balanceLine = (name: string, chips: number): Line => `${name}, You have ${chips} chips`;

function reckoning(game: GameId, hand: HandView, { payouts }: HandResult): Line[] {
  return hand.players
    .filter((player) => !isHouse(player))
    .map((player, position) => {
      const net = itemAt(payouts, position) - player.stake;
      const why = explanationText(games[game].explain(hand, position));
      return `  ${markedName(player)}: ${net > 0 ? '+' : ''}${net} (${why})`;
    });
}

/** The showdown, if there was one, and who won. In company, also what each player won or lost. */
export function resultLines(game: GameId, hand: HandView, result: HandResult, viewer: number): Line[] {
  if (result.stopped) return [toned('yellow', STOPPED[result.stopped])];
  const nets = reckoning(game, hand, result);
  return [...presentations[game].ending(hand, viewer), ...(nets.length > 1 ? nets : [])];
}

export function checkLine({ verdict, handId, handNumber, reasons }: HandCheck): Line {
  const hand = `hand ${handNumber} (${handId})`;
  if (verdict === 'verified') return toned('dim', `Deal verified: ${hand}.`);
  if (verdict === 'unverified') return `Deal not checked: ${hand}. ${reasons.join(' ')}`;
  return toned('alarm', `WARNING! THE DEAL FAILED ITS CHECK: ${hand}. ${reasons.join(' ')}`);
}
