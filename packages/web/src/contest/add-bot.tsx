import type { Contest } from '@baize/client';
import { BOT_STRENGTHS, type BotStrength, games, refusalToAddBot } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Icon } from '../design/icon.js';
import { Segments } from '../design/segments.js';
import { useCommand } from '../design/use-command.js';
import { strengthName } from '../games/bot-strengths.js';
import { useLiveState } from '../session/use-watched.js';

export function AddBot({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const press = useCommand();
  const [strength, setStrength] = useState<BotStrength>('medium');
  const hasChoice = games[state.options.game].hasBotStrengths;
  if (refusalToAddBot(state)) return null;
  return (
    <>
      <button
        type="button"
        className="button"
        {...press(() => contest.addBot({ total: state.bots + 1, ...(hasChoice && { strength }) }))}
      >
        <Icon name="bot" /> {t`Add a bot`}
      </button>
      {hasChoice && (
        <Segments
          titled
          legend={t`The next bot’s strength`}
          options={BOT_STRENGTHS.map((each) => [each, strengthName(each)] as const)}
          value={strength}
          onChange={setStrength}
        />
      )}
    </>
  );
}
