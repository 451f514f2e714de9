import type { GameId } from '@baize/rules';
import { highlow } from './highlow.js';
import { pontoon } from './pontoon.js';
import type { MoveWords, Presentation } from './presentation.js';

export const presentations: Record<GameId, Presentation> = { highlow, pontoon };

export const wordsFor = (game: GameId, move: string): MoveWords =>
  presentations[game].moves[move] ?? { label: move, past: move };
