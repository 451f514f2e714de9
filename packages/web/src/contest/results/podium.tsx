import { type ContestStanding, isBot, markedName } from '@baize/rules';
import { Avatar } from '../../design/avatar.js';
import { ChipCount } from '../../design/chips.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import '../standings/standings.css';
import { ordinal } from '../words.js';
import './podium.css';

const STEPS = 3;

/** The first three. Those who share a rank stand equally high, and any who share the last step are named below. */
export function Podium({ leaders }: { leaders: ContestStanding[] }) {
  const placed = leaders.filter(({ rank }) => rank !== null && rank <= STEPS);
  const [sharing, ...more] = placed.slice(STEPS);
  return (
    <div className="podium">
      <ol aria-label="Podium">
        {placed.slice(0, STEPS).map((line) => (
          <li key={line.playerId} data-rank={line.rank}>
            {line.rank === 1 && <Icon name="crown" size="2em" />}
            <Avatar name={line.name} bot={isBot(line)} />
            <b>
              <Name>{markedName(line)}</Name>
            </b>
            <ChipCount value={line.chips} />
            <span className="podium__step">{ordinal(line.rank ?? 0)}</span>
          </li>
        ))}
      </ol>
      {sharing && (
        <p>
          Also {ordinal(sharing.rank ?? 0)}: <Name>{markedName(sharing)}</Name>
          {more.length > 0 && ' and others'}
        </p>
      )}
    </div>
  );
}
