import { MAX_LENGTH } from '@baize/protocol';
import {
  CONTEST_DEFAULTS,
  type ContestRequest,
  estimateMinutes,
  GAME_IDS,
  type GameId,
  games,
  handsAtTable,
  type ContestOptions,
  resolveContestOptions,
} from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../../design/dialog.js';
import { Field, Form, type Typed } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { parseWhole } from '../../design/numbers.js';
import { Switch } from '../../design/switch.js';
import { GameChoice } from '../../hosting/game-choice.js';
import { ClassChoice } from '../../hosting/class-choice.js';
import { requireAccount, useRoomState } from '../../session/session.js';
import { contestPath } from '../../frame/paths.js';

const NUMBER_NAMES = ['rounds', 'hands', 'minutes', 'stack', 'minBet', 'maxBet', 'turnSeconds'] as const;
type NumberName = (typeof NUMBER_NAMES)[number];

const labelOf = (name: NumberName): string =>
  ({
    rounds: t`Rounds`,
    hands: t`Hands a round`,
    minutes: t`Minutes at most`,
    stack: t`Starting chips`,
    minBet: t`Minimum bet`,
    maxBet: t`Maximum bet`,
    turnSeconds: t`Seconds for a turn`,
  })[name];

/** An empty field takes the default, which it shows in grey. */
function resolve(request: ContestRequest, typed: Record<NumberName, string>, ceiling: number) {
  const given = NUMBER_NAMES.filter((name) => typed[name].trim() !== '');
  const unread = given.find((name) => parseWhole(typed[name]) === null);
  const label = unread && labelOf(unread);
  if (label) return { ok: false, message: t`“${label}” must be a whole number.` } as const;
  const numbers = Object.fromEntries(given.map((name) => [name, parseWhole(typed[name])]));
  return resolveContestOptions({ ...request, ...numbers }, ceiling);
}

const USUAL_TABLE = 5;

function Estimate({ options, isStaff }: { options: ContestOptions; isStaff: boolean }) {
  const minutes = estimateMinutes(options, USUAL_TABLE);
  const hands = handsAtTable(options, USUAL_TABLE);
  return (
    <span>
      <Trans>
        <b>
          About <Plural value={minutes} one="# minute" other="# minutes" />
        </b>
        , for five players or a whole class.
      </Trans>{' '}
      {hands !== options.hands &&
        t`A table of five plays ${hands} hands a round, so that all deal equally often.`}{' '}
      {isStaff && t`It counts for the season.`}
    </span>
  );
}

export function ContestDialog({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const ceiling = useRoomState(({ info }) => info?.maxBet ?? Infinity);
  const { hints, chat, guests, listed } = CONTEST_DEFAULTS;
  const defaults = { ...CONTEST_DEFAULTS, maxBet: Math.min(CONTEST_DEFAULTS.maxBet, ceiling) };
  const [game, setGame] = useState<GameId>(GAME_IDS[0]);
  const [switches, setSwitches] = useState<Record<'hints' | 'chat' | 'guests' | 'listed', boolean>>({
    hints,
    chat,
    guests,
    listed,
  });
  const [numbers, setNumbers] = useState(
    Object.fromEntries(NUMBER_NAMES.map((name) => [name, String(defaults[name] ?? '')])) as Record<
      NumberName,
      string
    >,
  );
  const { title } = games[game];
  const isStaff = useRoomState(({ account }) => account?.staff === true);
  const [onlyClass, setOnlyClass] = useState<string | null>(null);
  const resolved = resolve({ game, ...switches, class: onlyClass }, numbers, ceiling);

  const number = (name: NumberName) => (
    <Field
      label={labelOf(name)}
      inputMode="numeric"
      autoComplete="off"
      placeholder={String(defaults[name] ?? t`No limit`)}
      value={numbers[name]}
      onChange={({ target }) => setNumbers({ ...numbers, [name]: target.value })}
    />
  );
  const toggle = (name: keyof typeof switches) => ({
    checked: switches[name],
    onChange: (checked: boolean) => setSwitches({ ...switches, [name]: checked }),
  });

  async function create(typed: Typed, form: HTMLFormElement) {
    // The server checks too, but nobody should be asked to log in for a contest that it will refuse.
    if (!resolved.ok) throw new Error(resolved.message);
    const room = await requireAccount();
    const contest = await room?.createContest({
      ...resolved.options,
      name: typed('name').trim() || undefined,
    });
    if (contest && form.isConnected) navigate(contestPath(contest.code));
    else contest?.close();
  }

  return (
    <Dialog open onClose={onClose} title={t`Host a contest`} className="host contest-form">
      <Form action={t`Create the contest`} onSubmit={create}>
        <GameChoice value={game} onChange={setGame} />
        <Field
          label={t`Contest name`}
          name="name"
          dir="auto"
          autoComplete="off"
          maxLength={MAX_LENGTH.tableName}
          placeholder={t`${title} contest`}
        />
        {isStaff && (
          <ClassChoice
            label={t`Who may enter`}
            none={t`Anyone with the code`}
            value={onlyClass}
            onChange={setOnlyClass}
          />
        )}
        <div className="contest-form__numbers">
          {number('rounds')}
          {number('hands')}
          {number('minutes')}
        </div>
        <p className="contest-form__estimate" role="status">
          <Icon name={resolved.ok ? 'clock' : 'warning'} />
          {resolved.ok ? <Estimate options={resolved.options} isStaff={isStaff} /> : resolved.message}
        </p>
        <details>
          <summary>{t`More options`}</summary>
          <div className="form">
            <div className="contest-form__numbers">
              {number('stack')}
              {number('minBet')}
              {number('maxBet')}
            </div>
            {number('turnSeconds')}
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
