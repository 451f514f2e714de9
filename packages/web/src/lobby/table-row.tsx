import type { TableSummary } from '@baize/client';
import { markedName } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link, useLocation } from 'wouter';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Name, useRealNames } from '../design/name.js';
import { tablePath } from '../frame/paths.js';
import { introductions } from '../games/introductions.js';
import { requireAccount } from '../session/session.js';
import { i18n } from '../words/i18n.js';
import { stakesOf } from './stakes.js';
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
        const angle = (seat - (seats - 1) / 2) * Math.min(0.52, 4.2 / seats);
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
  const address = tablePath(table.id, table.invite);
  const { seats, turnSeconds } = options;
  const name = isolate(options.name);
  const free = seats - players.length;
  const join = async () => (await requireAccount()) && navigate(address, { state: { play: true } });
  const realNames = useRealNames(({ byLogin }) => byLogin);
  const names = players.map((player) => {
    const realName = realNames.get(player.name);
    return isolate(markedName(player) + (realName ? ` (${realName})` : ''));
  });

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
          {introductions[options.game].title()} · <span className="one-line">{stakesOf(options)}</span>
          <span className="table-row__extra">
            {' · '}
            {t`${turnSeconds} s a turn`}
            {options.carryOver && ` · ${t`Carry-over`}`}
          </span>
        </p>
        <p className="one-line">
          {names.length > 0 ? (
            <span translate="no">
              {new Intl.ListFormat(i18n.locale, { type: 'unit', style: 'short' }).format(names)}
            </span>
          ) : (
            t`Nobody seated`
          )}
          <span className="visually-hidden">
            {' '}
            {plural(seats, { one: `${free} of # seat free.`, other: `${free} of # seats free.` })}
          </span>
        </p>
      </div>
      {own ? (
        <Link
          href={address}
          className="button button--small button--primary table-row__actions"
          aria-label={t`Return to ${name}`}
        >
          <Trans>Return</Trans>
        </Link>
      ) : (
        <div className="table-row__actions">
          {options.spectators && (
            <Link href={address} className="button button--small button--quiet" aria-label={t`Watch ${name}`}>
              <Icon name="eye" />{' '}
              <span className="table-row__extra">
                <Trans>Watch</Trans>
              </span>
            </Link>
          )}
          <button
            className="button button--small"
            disabled={free === 0}
            aria-label={free ? t`Join ${name}` : t`Full: ${name}`}
            onClick={() => void join()}
          >
            {free ? t`Join` : t`Full`}
          </button>
        </div>
      )}
    </li>
  );
}
