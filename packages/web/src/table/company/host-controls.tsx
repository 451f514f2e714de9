import type { Table } from '@baize/client';
import { awaitsStart, type Person, type SeatView } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import { Icon } from '../../design/icon.js';
import { PersonName } from '../../design/name.js';
import { Segments } from '../../design/segments.js';
import { toastError } from '../../design/toast.js';
import { useCommand } from '../../design/use-command.js';
import { useSettling } from '../../design/use-settling.js';
import { useTableState } from '../use-table.js';
import { addBot, BotStrengthChoice } from './bots.js';
import './company.css';
import { PersonRow } from './person-row.js';
import { useSpectators } from './use-spectators.js';

const showWhole = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

/** Each state has a button of its own, so that a second press asks for the same again. */
function Settings({ table }: { table: Table }) {
  const { view } = useTableState(table);
  const settings = { ...view.options, paused: view.paused };
  const onOrOff = [
    [true, t`On`],
    [false, t`Off`],
  ] as const;
  const setting = (
    name: 'paused' | 'chat' | 'spectators' | 'hints',
    legend: string,
    options: readonly (readonly [boolean, string])[] = onOrOff,
  ) => (
    <div className="host-controls__setting">
      <span aria-hidden="true">{legend}</span>
      <Segments
        {...{ legend, options }}
        value={settings[name]}
        onChange={(value) => void table.configure({ [name]: value }).catch(toastError)}
      />
    </div>
  );
  return (
    <>
      {!awaitsStart(view) &&
        setting('paused', t`Next hands`, [
          [false, t`Deal`],
          [true, t`Pause`],
        ])}
      {setting('chat', t`Chat`)}
      {setting('spectators', t`Spectators`)}
      {setting('hints', t`Hints`)}
    </>
  );
}

export function HostControls({ table, onInviteReplaced }: { table: Table; onInviteReplaced: () => void }) {
  const { view, presence } = useTableState(table);
  const box = useRef<HTMLDivElement>(null);
  useSettling(box, ':scope>:not(ul),li');
  const [removed, setRemoved] = useState<Person[]>([]);
  const press = useCommand();

  const seats = view.seats.flatMap((seat) => (seat && seat.playerId !== view.host?.playerId ? seat : []));
  const emptySeat = view.seats.indexOf(null);
  const named = useSpectators(table);
  const spectators = named.filter(({ playerId }) => !removed.some((gone) => gone.playerId === playerId));
  const unnamed = presence.watching - named.length - (table.seat ? 0 : 1);
  const lastRemoved = removed.at(-1);
  const remove = async (person: Person, seat?: SeatView) => {
    await table.remove(person.playerId);
    if (!seat?.bot) setRemoved((others) => [...others, person]);
  };
  const row = (person: Person, seat?: SeatView) => (
    <PersonRow
      key={person.playerId}
      person={person}
      seat={seat}
      onMakeHost={press(() => table.handOver(person.playerId)).onClick}
      onRemove={press(() => remove(person, seat)).onClick}
    />
  );

  return (
    <div ref={box} className="host-controls">
      <Settings table={table} />
      <ul>{[...seats.map((seat) => row(seat, seat)), ...spectators.map((person) => row(person))]}</ul>
      {lastRemoved && view.options.private && (
        <div
          key={lastRemoved.playerId}
          className="new-invitation new-invitation--offer"
          role="status"
          ref={showWhole}
        >
          <p>
            <Trans>
              <PersonName person={lastRemoved} /> still has the link, and could come back under another name.
            </Trans>
          </p>
          <button
            type="button"
            className="button button--small button--primary"
            {...press(() => table.replaceInvite().then(onInviteReplaced))}
          >
            {t`Replace the invitation`}
          </button>
        </div>
      )}
      {emptySeat >= 0 && <BotStrengthChoice table={table} />}
      <button
        type="button"
        className="button"
        disabled={emptySeat < 0}
        {...press(() => addBot(table, emptySeat))}
      >
        <Icon name="bot" /> {t`Add a bot`}
      </button>
      {unnamed > 0 && (
        <small>
          {plural(unnamed, {
            one: '# other watches, unnamed. Turning spectators off shuts them out.',
            other: '# others watch, unnamed. Turning spectators off shuts them out.',
          })}
        </small>
      )}
    </div>
  );
}
