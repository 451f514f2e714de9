import { MAX_LENGTH } from '@baize/protocol';
import { CONTEST_DEFAULTS, type ContestFormat, type GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../../design/dialog.js';
import { Field, Form, type Typed } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { formatChips } from '../../design/numbers.js';
import { Segments } from '../../design/segments.js';
import { Switch } from '../../design/switch.js';
import { contestPath } from '../../frame/paths.js';
import { introductions, OFFERED_GAMES } from '../../games/introductions.js';
import { ClassChoice } from '../../hosting/class-choice.js';
import { GameChoice } from '../../hosting/game-choice.js';
import { requireAccount, useRoomState } from '../../session/session.js';
import { fieldsOf, labelOf, type NumberName, resolveForm } from './contest-numbers.js';
import { Estimate } from './estimate.js';

export function ContestDialog({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const ceiling = useRoomState(({ info }) => info?.maxBet ?? Infinity);
  const isStaff = useRoomState(({ account }) => account?.staff === true);
  const isMuted = useRoomState(({ account }) => account?.muted === true);
  const { hints, chat, guests, listed } = CONTEST_DEFAULTS;
  const [game, setGame] = useState<GameId>(OFFERED_GAMES[0]);
  const [switches, setSwitches] = useState<Record<'hints' | 'chat' | 'guests' | 'listed', boolean>>({
    hints,
    chat,
    guests,
    listed,
  });
  const [numbers, setNumbers] = useState<Partial<Record<NumberName, string>>>({});
  const [onlyClass, setOnlyClass] = useState<string | null>(null);
  const [chosenFormat, setFormat] = useState<ContestFormat | null>(null);
  // Friends want a climax, but nobody in a class should sit out half a lesson.
  const format = chosenFormat ?? (isStaff ? 'rounds' : 'knockout');
  const request = { game, format, ...switches, class: onlyClass };
  const resolved = resolveForm(request, numbers, ceiling);
  const fields = fieldsOf(request);
  const title = introductions[game].title();
  const usualName = format === 'knockout' ? t`${title} knockout` : t`${title} contest`;

  const rows = (names: NumberName[][]) =>
    names.map((row) => (
      <div key={row.join()} className="contest-form__numbers">
        {row.map((name) => {
          const usual = resolved.shown[name];
          return (
            <Field
              key={name}
              label={labelOf(name)}
              inputMode="numeric"
              autoComplete="off"
              placeholder={usual === null ? t`No limit` : usual === undefined ? '' : formatChips(usual)}
              value={numbers[name] ?? ''}
              onChange={({ target }) => setNumbers({ ...numbers, [name]: target.value })}
            />
          );
        })}
      </div>
    ));
  const toggle = (name: keyof typeof switches) => ({
    checked: switches[name],
    onChange: (checked: boolean) => setSwitches({ ...switches, [name]: checked }),
  });

  async function create(typed: Typed, form: HTMLFormElement) {
    // The server checks too, but nobody should be asked to log in for a contest that it will refuse.
    if (!resolved.options) throw new Error(resolved.problem);
    const room = await requireAccount();
    // A muted host may not choose a name, and so gets the room's.
    const name = typed('name').trim() || (isMuted ? undefined : usualName);
    const contest = await room?.createContest({ ...resolved.options, name });
    if (contest && form.isConnected) navigate(contestPath(contest.code));
    else contest?.close();
  }

  return (
    <Dialog open onClose={onClose} title={t`Host a contest`} className="host contest-form">
      <Form action={t`Create the contest`} onSubmit={create}>
        <GameChoice value={game} onChange={setGame} />
        <Segments<ContestFormat>
          legend={t`Kind of contest`}
          options={[
            [
              'knockout',
              t({ message: 'Knockout', comment: 'a contest that goes on until one player is left' }),
            ],
            ['rounds', t({ message: 'In rounds', comment: 'a contest of a set number of rounds' })],
          ]}
          value={format}
          onChange={setFormat}
        />
        <Field
          label={t`Contest name`}
          name="name"
          dir="auto"
          autoComplete="off"
          maxLength={MAX_LENGTH.tableName}
          placeholder={usualName}
        />
        {isStaff && (
          <ClassChoice
            label={t`Who may enter`}
            none={t`Anyone with the code`}
            value={onlyClass}
            onChange={setOnlyClass}
          />
        )}
        {rows(fields.first)}
        <p className="contest-form__estimate" role="status">
          <Icon name={resolved.options ? 'clock' : 'warning'} />
          {resolved.options ? (
            <span>
              {isStaff && t`It counts for the season.`}{' '}
              <Estimate options={resolved.options} players={resolved.players} />
            </span>
          ) : (
            resolved.problem
          )}
        </p>
        <details>
          <summary>{t`More options`}</summary>
          <div className="form">
            {rows(fields.more)}
            <div className="host__switches">
              {!onlyClass && (
                <Switch
                  label={t`Guests may enter`}
                  hint={t`A name is all that they need.`}
                  {...toggle('guests')}
                />
              )}
              <Switch
                label={t`Listed in the lobby`}
                hint={t`Anyone in the room can find it.`}
                {...toggle('listed')}
              />
              <Switch label={t`Chat`} {...toggle('chat')} />
              <Switch label={t`Hints`} hint={t`Players may see their odds.`} {...toggle('hints')} />
            </div>
          </div>
        </details>
      </Form>
    </Dialog>
  );
}
