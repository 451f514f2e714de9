import type { GameId } from '@baize/rules';
import { highlow } from './highlow.js';
import { pontoon } from './pontoon.js';
import type { RulesText } from './presentation.js';

export const presentations: Record<GameId, RulesText> = { highlow, pontoon };
