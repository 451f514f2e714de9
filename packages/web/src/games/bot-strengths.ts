import type { BotStrength } from '@baize/rules';
import { t } from '@lingui/core/macro';

export const strengthName = (strength: BotStrength): string =>
  ({
    easy: t({ message: 'Easy', context: 'a bot’s strength' }),
    medium: t({ message: 'Medium', context: 'a bot’s strength' }),
    hard: t({ message: 'Hard', context: 'a bot’s strength' }),
  })[strength];
