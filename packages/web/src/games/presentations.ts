import type { GameId } from '@baize/rules';
import { highlow } from './highlow/index.js';
import { holdem } from './holdem/index.js';
import { pontoon } from './pontoon/index.js';
import type { Presentation } from './presentation.js';

export const presentations: Record<GameId, Presentation> = { holdem, highlow, pontoon };
