import type { GameId, HandView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';
import { type MoveStep, subjectAt } from './naming.js';
import type { MoveWords } from './presentation.js';
import { presentations } from './presentations.js';

export const wordsFor = (game: GameId, move: string): MoveWords =>
  presentations[game].moves[move] ?? { name: () => move, told: ({ name }) => `${name}: ${move}` };

/** A move that was made, in words. `hand` is from before any chips that the move cost went in. */
export function moveText(game: GameId, hand: HandView, step: MoveStep, viewerId: string | null): string {
  const subject = subjectAt(hand, [step.position], viewerId);
  const move = wordsFor(game, step.move).told(subject, formatChips(step.amount ?? 0), { ...step, hand });
  switch (step.cause) {
    case 'timeout':
      return t`${move}, out of time`;
    case 'left':
      return t`${move}, having left`;
    case 'broke':
      return t`${move}, out of chips`;
    default:
      return move;
  }
}
