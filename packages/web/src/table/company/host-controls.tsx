import type { Table } from '@baize/client';
import type { TableView } from '@baize/rules';
import { useState } from 'react';
import { Avatar } from '../../design/avatar.js';
import { Icon } from '../../design/icon.js';
import { Switch } from '../../design/switch.js';
import { messageOf } from '../../design/toast.js';
import './company.css';

const SWITCHES = [
  ['paused', 'Pause', 'Takes effect between hands'],
  ['chat', 'Chat', undefined],
  ['spectators', 'Spectators', undefined],
  ['hints', 'Hints', 'Players may see their odds'],
] as const;

export function HostControls({ table, view }: { table: Table; view: TableView }) {
  const [problem, setProblem] = useState('');
  // Removing a person bars them for good, so it takes a second press.
  const [removingId, setRemovingId] = useState<string | null>(null);
  const attempt = (command: Promise<void>) => void command.then(() => '', messageOf).then(setProblem);
  const settings = { ...view.options, paused: view.paused };
  const guests = view.seats
    .filter((seat) => seat !== null)
    .filter(({ playerId }) => playerId !== view.host?.playerId);
  const button = (label: string, name: string, onClick: () => void, tone = '') => (
    <button
      type="button"
      className={`button button--small ${tone}`}
      aria-label={`${label}: ${name}`}
      onClick={onClick}
    >
      {label}
    </button>
  );

  return (
    <div className="host-controls">
      {SWITCHES.map(([name, label, hint]) => (
        <Switch
          key={name}
          label={label}
          hint={hint}
          checked={settings[name]}
          onChange={(isOn) => attempt(table.configure({ [name]: isOn }))}
        />
      ))}
      <ul>
        {guests.map(({ playerId, name, bot, leaving }) => (
          <li key={playerId}>
            <Avatar name={name} bot={bot} size={28} />
            <span className="host-controls__name">
              {name}{' '}
              <small>
                {leaving
                  ? 'leaves after this hand'
                  : removingId === playerId
                    ? 'cannot come back'
                    : bot && 'bot'}
              </small>
            </span>
            {leaving ? null : removingId === playerId ? (
              <>
                {button('Yes, remove', name, () => attempt(table.remove(playerId)), 'button--danger')}
                {button('Keep', name, () => setRemovingId(null))}
              </>
            ) : (
              <>
                {!bot && button('Make host', name, () => attempt(table.handOver(playerId)))}
                {button('Remove', name, () =>
                  bot ? attempt(table.remove(playerId)) : setRemovingId(playerId),
                )}
              </>
            )}
          </li>
        ))}
      </ul>
      <button
        type="button"
        className="button"
        disabled={!view.seats.includes(null)}
        onClick={() => attempt(table.addBot())}
      >
        <Icon name="bot" /> Add a bot
      </button>
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
