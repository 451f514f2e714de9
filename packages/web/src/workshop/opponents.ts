import { BOT_STRENGTHS, type GameId, games, type OwnBot } from '@baize/rules';
import { t } from '@lingui/core/macro';

export const ownBotsFor = (game: GameId): OwnBot[] => [
  'random',
  ...(games[game].hasBotStrengths ? BOT_STRENGTHS : (['builtin'] as const)),
];

export const ownBotName = (bot: OwnBot): string =>
  ({
    random: t`Random moves`,
    builtin: t`The built-in bot`,
    easy: t`Easy bot`,
    medium: t`Medium bot`,
    hard: t`Hard bot`,
  })[bot];
