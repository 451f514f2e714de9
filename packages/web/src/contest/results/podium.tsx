import { type ContestStanding, isBot } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Avatar } from '../../design/avatar.js';
import { ChipCount } from '../../design/chips.js';
import { Icon } from '../../design/icon.js';
import { PersonName } from '../../design/name.js';
import '../standings/standings.css';
import { ordinal } from '../words.js';
import './podium.css';

const STEPS = 3;

/** The first three. Those who share a rank stand equally high, and any who share the last step are named below. */
export function Podium({ leaders }: { leaders: ContestStanding[] }) {
  const placed = leaders.filter(({ rank }) => rank !== null && rank <= STEPS);
  const [sharing, ...more] = placed.slice(STEPS);
  const place = ordinal(sharing?.rank ?? 0);
  if (placed.length === 0) return null;
  return (
    <div className="podium">
      <ol aria-label={t`Podium`}>
        {placed.slice(0, STEPS).map((line) => (
          <li key={line.playerId} data-rank={line.rank}>
            {line.rank === 1 && <Icon name="crown" size="2em" />}
            <Avatar name={line.name} bot={isBot(line)} />
            <b>
              <PersonName person={line} />
            </b>
            {line.chips > 0 && <ChipCount value={line.chips} />}
            <span className="podium__step">{ordinal(line.rank ?? 0)}</span>
          </li>
        ))}
      </ol>
      {sharing && (
        <p>
          {more.length > 0 ? (
            <Trans>
              Also {place}: <PersonName person={sharing} /> and others
            </Trans>
          ) : (
            <Trans>
              Also {place}: <PersonName person={sharing} />
            </Trans>
          )}
        </p>
      )}
    </div>
  );
}
