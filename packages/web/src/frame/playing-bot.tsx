import { t } from '@lingui/core/macro';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { usePlayingBot } from '../session/playing-bot.js';

export function PlayingBot() {
  const bot = usePlayingBot();
  if (!bot) return null;
  const name = isolate(bot.name);
  return (
    <p className="notices__line" data-tone="quiet">
      <Icon name="bot" />
      <span>{t`${name} is playing for you. Keep this tab open.`}</span>
      <button onClick={bot.stop}>{t`Stop the bot`}</button>
    </p>
  );
}
