import type { TableSummary } from '@baize/client';
import { games, markedName } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link, useLocation } from 'wouter';
import { formatChips } from '../design/chips.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Name } from '../design/name.js';
import { requireAccount } from '../session/session.js';
import './table-row.css';

/** A table from above, with a filled dot for each seat that is taken. */
function SeatPlan({ seats, taken }: { seats: number; taken: number }) {
  return (
    <svg className="seat-plan" viewBox="0 0 64 48" aria-hidden="true">
      <rect
        x="6"
        y="4"
        width="52"
        height="32"
        rx="16"
        fill="var(--felt)"
        stroke="var(--walnut)"
        strokeWidth="3"
      />
      <text x="32" y="23">
        {taken}/{seats}
      </text>
      {Array.from({ length: seats }, (_, seat) => {
        const angle = (seat - (seats - 1) / 2) * 0.52;
        return (
          <circle
            key={seat}
            cx={32 + 28 * Math.sin(angle)}
            cy={21 + 17 * Math.cos(angle)}
            r="4"
            className={seat < taken ? 'seat-plan__taken' : undefined}
          />
        );
      })}
    </svg>
  );
}

export function TableRow({ table, own }: { table: TableSummary; own?: boolean }) {
  const [, navigate] = useLocation();
  const { options, players, paused } = table;
  const address = `/t/${table.id}${table.invite ? `#${table.invite}` : ''}`;
  const free = options.seats - players.length;
  const join = async () => (await requireAccount()) && navigate(address, { state: { play: true } });
  const names = players.map((player) => isolate(markedName(player)));

  return (
    <li className="table-row">
      <SeatPlan seats={options.seats} taken={players.length} />
      <p className="table-row__name">
        <Name oneLine>{options.name}</Name>
        {options.private && (
          <span className="tag">
            <Trans>Private</Trans>
          </span>
        )}
        {paused && <span className="tag">{table.waiting ? t`Not started` : t`Paused`}</span>}
      </p>
      <div className="table-row__words">
        <p>
          {games[options.game].title} · <span className="visually-hidden">bets </span>
          <span className="one-line">
            {formatChips(options.minBet)}–{formatChips(options.maxBet)}
          </span>
          <span className="table-row__extra">
            {' '}
            chips · {options.turnSeconds} s a turn{options.carryOver && ' · carry-over'}
          </span>
        </p>
        <p className="one-line">
          {names.length > 0 ? <span translate="no">{names.join(', ')}</span> : t`Nobody seated`}
          <span className="visually-hidden">
            . {free} of {options.seats} seats free.
          </span>
        </p>
      </div>
      {own ? (
        <Link
          href={address}
          className="button button--small button--primary table-row__actions"
          aria-label={`Return to ${options.name}`}
        >
          <Trans>Return</Trans>
        </Link>
      ) : (
        <div className="table-row__actions">
          {options.spectators && (
            <Link
              href={address}
              className="button button--small button--quiet"
              aria-label={`Watch ${options.name}`}
            >
              <Icon name="eye" />{' '}
              <span className="table-row__extra">
                <Trans>Watch</Trans>
              </span>
            </Link>
          )}
          <button
            className="button button--small"
            disabled={free === 0}
            aria-label={`${free ? t`Join` : 'Full:'} ${options.name}`}
            onClick={() => void join()}
          >
            {free ? t`Join` : t`Full`}
          </button>
        </div>
      )}
    </li>
  );
}
