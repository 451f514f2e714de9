import type { Table } from '@baize/client';
import { awaitsStart, isBot, type Person, type SeatView } from '@baize/rules';
import { useRef, useState } from 'react';
import { Avatar } from '../../design/avatar.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { Switch } from '../../design/switch.js';
import { messageOf } from '../../design/toast.js';
import { useSettling } from '../../design/use-settling.js';
import { useTableState } from '../use-table.js';
import './company.css';
import { useSpectators } from './use-spectators.js';

const SWITCHES = [
  ['paused', 'Pause', 'Takes effect between hands'],
  ['chat', 'Chat', undefined],
  ['spectators', 'Spectators', undefined],
  ['hints', 'Hints', 'Players may see their odds'],
] as const;

const showWhole = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

interface RowProps {
  person: Person;
  /** A spectator has none. */
  seat: SeatView | undefined;
  onRemove: () => void;
  onMakeHost: () => void;
}

function PersonRow({ person: { name }, seat, onRemove, onMakeHost }: RowProps) {
  // Removing a person bars them for good, so it takes a second press.
  const [isAsking, setAsking] = useState(false);
  const button = (label: string, onClick: () => void, tone = '') => (
    <button
      type="button"
      className={`button button--small ${tone}`}
      aria-label={`${label}: ${name}`}
      onClick={onClick}
    >
      {label}
    </button>
  );
  const role = seat ? seat.bot && 'bot' : 'watching';
  return (
    <li>
      <Avatar name={name} bot={isBot({ name, bot: seat?.bot })} size={28} />
      <span className="host-controls__name">
        <Name>{name}</Name>{' '}
        <small>{seat?.leaving ? 'leaves after this hand' : isAsking ? 'cannot come back' : role}</small>
      </span>
      {seat?.leaving === 'removed' ? null : isAsking ? (
        <>
          {button('Yes, remove', onRemove, 'button--danger')}
          {button('Keep', () => setAsking(false))}
        </>
      ) : (
        <>
          {seat && !seat.bot && !seat.leaving && button('Make host', onMakeHost)}
          {button('Remove', seat?.bot ? onRemove : () => setAsking(true))}
        </>
      )}
    </li>
  );
}

export function HostControls({ table, onInviteReplaced }: { table: Table; onInviteReplaced: () => void }) {
  const { view, presence } = useTableState(table);
  const box = useRef<HTMLDivElement>(null);
  useSettling(box, ':scope > :not(ul), li');
  const [problem, setProblem] = useState('');
  const [removed, setRemoved] = useState<Person[]>([]);
  const attempt = (command: Promise<void>) => void command.then(() => '', messageOf).then(setProblem);
  /** For what must not be done twice by a double tap. */
  const isBusy = useRef(false);
  const attemptOnce = (command: () => Promise<void>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    attempt(command().finally(() => (isBusy.current = false)));
  };

  const settings = { ...view.options, paused: view.paused };
  const seats = view.seats.flatMap((seat) => (seat && seat.playerId !== view.host?.playerId ? seat : []));
  const named = useSpectators(table);
  const spectators = named.filter(({ playerId }) => !removed.some((gone) => gone.playerId === playerId));
  const unnamed = presence.watching - named.length - (table.seat ? 0 : 1);
  const lastRemoved = removed.at(-1);
  const row = (person: Person, seat?: SeatView) => (
    <PersonRow
      key={person.playerId}
      person={person}
      seat={seat}
      onMakeHost={() => attemptOnce(() => table.handOver(person.playerId))}
      onRemove={() =>
        attemptOnce(async () => {
          await table.remove(person.playerId);
          if (!seat?.bot) setRemoved((others) => [...others, person]);
        })
      }
    />
  );

  return (
    <div ref={box} className="host-controls">
      {SWITCHES.filter(([name]) => name !== 'paused' || !awaitsStart(view)).map(([name, label, hint]) => (
        <Switch
          key={name}
          label={label}
          hint={hint}
          checked={settings[name]}
          onChange={(isOn) => attempt(table.configure({ [name]: isOn }))}
        />
      ))}
      <ul>{[...seats.map((seat) => row(seat, seat)), ...spectators.map((person) => row(person))]}</ul>
      {lastRemoved && view.options.private && (
        <div
          key={lastRemoved.playerId}
          className="new-invitation new-invitation--offer"
          role="status"
          ref={showWhole}
        >
          <p>
            <Name>{lastRemoved.name}</Name> still has the link, and could come back under another name.
          </p>
          <button
            type="button"
            className="button button--small button--primary"
            onClick={() => attemptOnce(() => table.replaceInvite().then(onInviteReplaced))}
          >
            Replace the invitation
          </button>
        </div>
      )}
      <button
        type="button"
        className="button"
        disabled={!view.seats.includes(null)}
        onClick={() => attempt(table.addBot())}
      >
        <Icon name="bot" /> Add a bot
      </button>
      {unnamed > 0 && (
        <small>
          {unnamed === 1 ? '1 other watches' : `${unnamed} others watch`}, unnamed. Turning spectators off
          shuts them out.
        </small>
      )}
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
