import { MAX_LENGTH } from '@baize/protocol';
import {
  CONTEST_DEFAULTS,
  type ContestRequest,
  estimateMinutes,
  GAME_IDS,
  type GameId,
  games,
  resolveContestOptions,
} from '@baize/rules';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../../design/dialog.js';
import { Field, Form, type Typed } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { parseWhole } from '../../design/numbers.js';
import { Switch } from '../../design/switch.js';
import { GameChoice } from '../../lobby/game-choice.js';
import { ClassChoice } from '../../players/class-choice.js';
import { requireAccount, useRoomState } from '../../session/session.js';
import { contestPath } from '../paths.js';
import { counted } from '../words.js';

const LABELS = {
  rounds: 'Rounds',
  hands: 'Hands a round',
  minutes: 'Minutes at most',
  stack: 'Starting chips',
  minBet: 'Minimum bet',
  maxBet: 'Maximum bet',
  turnSeconds: 'Seconds for a turn',
};
type NumberName = keyof typeof LABELS;
const NUMBER_NAMES = Object.keys(LABELS) as NumberName[];

/** An empty field takes the default, which it shows in grey. */
function resolve(request: ContestRequest, typed: Record<NumberName, string>, ceiling: number) {
  const given = NUMBER_NAMES.filter((name) => typed[name].trim() !== '');
  const unread = given.find((name) => parseWhole(typed[name]) === null);
  if (unread) return { ok: false, message: `“${LABELS[unread]}” must be a whole number.` } as const;
  const numbers = Object.fromEntries(given.map((name) => [name, parseWhole(typed[name])]));
  return resolveContestOptions({ ...request, ...numbers }, ceiling);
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
  const isStaff = useRoomState(({ account }) => account?.staff === true);
  const [onlyClass, setOnlyClass] = useState<string | null>(null);
  const resolved = resolve({ game, ...switches, class: onlyClass }, numbers, ceiling);

  const number = (name: NumberName) => (
    <Field
      label={LABELS[name]}
      inputMode="numeric"
      autoComplete="off"
      placeholder={String(defaults[name] ?? 'No limit')}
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
    <Dialog open onClose={onClose} title="Host a contest" className="host contest-form">
      <Form action="Create the contest" onSubmit={create}>
        <GameChoice value={game} onChange={setGame} />
        <Field
          label="Contest name"
          name="name"
          dir="auto"
          autoComplete="off"
          maxLength={MAX_LENGTH.tableName}
          placeholder={`${games[game].title} contest`}
        />
        {isStaff && (
          <ClassChoice
            label="Who may enter"
            none="Anyone with the code"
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
          {resolved.ok ? (
            <span>
              <b>About {counted(estimateMinutes(resolved.options), 'minute')}</b>, for five players or a whole
              class.{isStaff && ' It counts for the season.'}
            </span>
          ) : (
            resolved.message
          )}
        </p>
        <details>
          <summary>More options</summary>
          <div className="form">
            <div className="contest-form__numbers">
              {number('stack')}
              {number('minBet')}
              {number('maxBet')}
            </div>
            {number('turnSeconds')}
            <div className="host__switches">
              {!onlyClass && (
                <Switch label="Guests may enter" hint="A name is all that they need." {...toggle('guests')} />
              )}
              <Switch
                label="Listed in the lobby"
                hint="Anyone in the room can find it."
                {...toggle('listed')}
              />
              <Switch label="Chat" {...toggle('chat')} />
              <Switch label="Hints" hint="Players may see their odds." {...toggle('hints')} />
            </div>
          </div>
        </details>
      </Form>
    </Dialog>
  );
}
