import type { GameId } from '@baize/rules';
import { highlow } from './highlow.js';
import { holdem } from './holdem.js';
import { pontoon } from './pontoon.js';
import type { TerminalGame } from './presentation.js';

export const presentations: Record<GameId, TerminalGame> = { highlow, pontoon, holdem };
