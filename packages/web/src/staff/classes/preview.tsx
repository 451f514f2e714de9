import { type ClassListRow, headingRowOf, nameColumnsOf, pupilKey, sortLines } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { Form } from '../../design/form.js';
import { Switch } from '../../design/switch.js';
import { messageOf, toast, toastError } from '../../design/toast.js';
import { useRoom, useRoomState } from '../../session/session.js';
import { useAnswer } from '../../session/use-answer.js';
import { ColumnPicker } from './column-picker.js';
import { showCards } from './login-cards.js';
import { classPath } from './paths.js';
import { PreviewLine } from './preview-line.js';

/** Shows every line of a list as taken or left out, and lets the teacher overrule that and overtype the logins. */
export function Preview({ className, rows }: { className: string; rows: ClassListRow[] }) {
  const room = useRoom();
  const [, navigate] = useLocation();
  const isRoomOpen = useRoomState(({ info }) => Boolean(info?.guests || info?.registration));
  const columns = useMemo(() => nameColumnsOf(rows), [rows]);
  const [picked, setPicked] = useState(columns.length === 1 ? columns : []);
  // Both go by the line's number.
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [typedLogins, setTypedLogins] = useState<Record<number, string>>({});
  const [closesRoom, setClosesRoom] = useState(false);
  const [isSending, setSending] = useState(false);

  const lines = useMemo(() => sortLines(rows, picked), [rows, picked]);
  const taken = lines.filter(({ line, name, leftOut }) => name && (ticks[line] ?? !leftOut));
  const keys = taken.map(({ name }) => pupilKey(name));
  const request = {
    class: className,
    names: taken.map(({ name }) => name),
    logins: taken.map(({ line }) => typedLogins[line] || null),
  };
  const trial = useAnswer(
    'POST /api/staff/class/enrol',
    taken.length > 0 ? { ...request, dryRun: true } : null,
  );
  const plan = trial.fresh ? trial.data : null;
  // Until a new plan comes, each line keeps its login, so that the field that is being typed in stays.
  const [logins, setLogins] = useState<Record<number, string>>({});
  if (plan && taken.some(({ line }, at) => logins[line] !== plan.logins[at]))
    setLogins(Object.fromEntries(taken.map(({ line }, at) => [line, plan.logins[at] ?? ''])));

  async function enrol() {
    if (taken.length === 0)
      throw new Error(
        picked.length > 0 ? t`Tick at least one name.` : t`Tick the columns that hold the name.`,
      );
    setSending(true);
    const { added } = await room
      .request('POST /api/staff/class/enrol', request)
      .finally(() => setSending(false));
    navigate(classPath(className), { replace: true });
    if (added.length > 0)
      showCards(
        room,
        added.map((card) => ({ ...card, className })),
      );
    else toast(t`All of them are in the class already.`);
    if (closesRoom)
      await room
        .request('PATCH /api/staff/switches', { guests: false, registration: false })
        .catch(toastError);
  }

  const count = plan?.added.length ?? taken.length;
  const known = plan?.existing.length ?? 0;
  const action =
    count > 0
      ? plural(count, { one: 'Enrol # pupil', other: 'Enrol # pupils' })
      : plan
        ? t`Go to the class`
        : t`Enrol`;
  return (
    <Form action={isSending ? t`Making the cards…` : action} onSubmit={enrol}>
      {columns.length > 1 && (
        <ColumnPicker
          headings={headingRowOf(rows)}
          rows={rows}
          columns={columns}
          picked={picked}
          onChange={setPicked}
        />
      )}
      {picked.length > 0 && (
        <fieldset className="preview">
          <legend>{t`Each ticked line becomes a pupil. Other players see the login, which you can overtype, and only staff see the name.`}</legend>
          {lines.map((line) => {
            const at = taken.indexOf(line);
            const twin = taken[keys.indexOf(keys[at] ?? '')];
            return (
              <PreviewLine
                key={line.line}
                line={line}
                isTaken={at !== -1}
                onTake={(isTaken) => setTicks({ ...ticks, [line.line]: isTaken })}
                login={typedLogins[line.line] || logins[line.line]}
                onLogin={(typed) => setTypedLogins({ ...typedLogins, [line.line]: typed })}
                pupil={trial.data?.existing.find(({ login }) => login === logins[line.line])?.name}
                twinLine={twin === line ? undefined : twin?.line}
              />
            );
          })}
        </fieldset>
      )}
      <p className={trial.error ? 'form__problem' : 'soft'} role="status">
        {trial.error && messageOf(trial.error)}
        {known > 0 &&
          plural(known, {
            one: '# pupil is in the class already, and keeps the same card. For another pupil of that name, list both.',
            other:
              '# pupils are in the class already, and keep their cards. For another pupil of the same name, list both.',
          })}
      </p>
      {isRoomOpen && (
        <Switch
          label={t`Close the room to strangers`}
          hint={t`Switches guests and registration off. Otherwise anyone who finds the address can watch your pupils and chat with them.`}
          checked={closesRoom}
          onChange={setClosesRoom}
        />
      )}
    </Form>
  );
}
