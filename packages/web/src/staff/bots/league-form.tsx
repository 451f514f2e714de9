import { LEAGUE_MAX, type PupilsBot } from '@baize/protocol';
import { BOT_STRENGTHS, type GameId } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { Icon } from '../../design/icon.js';
import { formatChips } from '../../design/numbers.js';
import { Segments } from '../../design/segments.js';
import { Switch } from '../../design/switch.js';
import type { Entrant } from './use-league-run.js';

const DEALS = [200, 500, 2000];
const USUAL_DEALS = 200;

interface Props {
  game: GameId;
  pupils: PupilsBot[];
  onStart: (entrants: Entrant[], deals: number) => void;
}

export function LeagueForm({ game, pupils, onStart }: Props) {
  const [deals, setDeals] = useState(USUAL_DEALS);
  const [hasBuiltIn, setBuiltIn] = useState(true);
  const handedIn = pupils.flatMap(({ bot, ...pupil }) => (bot ? { ...pupil, bot } : []));
  if (handedIn.length === 0) return null;
  // Pontoon's bot has only one strength.
  const builtIn: Entrant[] = game === 'pontoon' ? ['builtin'] : [...BOT_STRENGTHS];
  const entrants = [...handedIn, ...(hasBuiltIn ? builtIn : [])];
  const most = formatChips(LEAGUE_MAX.bots);
  const problem =
    entrants.length < 2
      ? t`A league needs at least two bots.`
      : entrants.length > LEAGUE_MAX.bots && t`A league takes up to ${most} bots. Leave some out.`;

  return (
    <div className="league-form">
      <Segments
        legend={t({ message: 'Deals', context: 'how many deals of the cards a league plays' })}
        titled
        options={DEALS.map((count) => [count, formatChips(count)] as const)}
        value={deals}
        onChange={setDeals}
      />
      <p className="soft">
        {t`Every bot gets each deal in every seat, so luck counts for little. More deals take longer, and tell closer bots apart.`}
      </p>
      <Switch label={t`Add Baize’s own bots, to compare with`} checked={hasBuiltIn} onChange={setBuiltIn} />
      {problem ? (
        <p className="league-warning" role="status">
          {problem}
        </p>
      ) : (
        <button className="button button--primary" onClick={() => onStart(entrants, deals)}>
          <Icon name="play" />{' '}
          {plural(entrants.length, { one: 'Run a league of # bot', other: 'Run a league of # bots' })}
        </button>
      )}
    </div>
  );
}
