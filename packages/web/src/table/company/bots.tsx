import type { Table } from '@baize/client';
import { BOT_STRENGTHS, games } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Segments } from '../../design/segments.js';
import { strengthName } from '../../games/bot-strengths.js';
import { usePreferences } from '../preferences.js';

const hasStrengths = ({ view }: Table) => games[view.options.game].hasBotStrengths;

/** Seats a bot of the strength that this host last chose. */
export const addBot = (table: Table, seat: number): Promise<void> =>
  table.addBot(seat, { strength: hasStrengths(table) ? usePreferences.getState().botStrength : undefined });

export function BotStrengthChoice({ table }: { table: Table }) {
  const botStrength = usePreferences((preferences) => preferences.botStrength);
  return (
    hasStrengths(table) && (
      <Segments
        titled
        legend={t`The next bot’s strength`}
        options={BOT_STRENGTHS.map((strength) => [strength, strengthName(strength)] as const)}
        value={botStrength}
        onChange={(strength) => usePreferences.setState({ botStrength: strength })}
      />
    )
  );
}
