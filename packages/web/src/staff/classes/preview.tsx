import { type ClassListRow, headingRowOf, nameIn } from '@baize/protocol';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Form } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { counted } from '../../contest/words.js';
import { Switch } from '../../design/switch.js';
import { messageOf, toast } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { useRequest } from '../../session/use-request.js';
import { ColumnPicker, filledColumns } from './column-picker.js';
import { showCards } from './login-cards.js';
import { classPath } from './paths.js';

interface Props {
  className: string;
  rows: ClassListRow[];
  onBack: () => void;
}

/** Shows each name as it would be enrolled. No column is picked and no row unticked but by the teacher. */
export function Preview({ className, rows: all, onBack }: Props) {
  const room = useRoom();
  const [, navigate] = useLocation();
  const headings = headingRowOf(all);
  const [hasHeadings, setHasHeadings] = useState(true);
  const [picked, setPicked] = useState(headings ? [] : filledColumns(all));
  const [unticked, setUnticked] = useState<number[]>([]);
  const [isSending, setSending] = useState(false);

  const rows = all.filter((row) => !hasHeadings || row !== headings);
  const lines = rows.map((row) => ({ ...row, name: nameIn(row, picked) }));
  const ticked = lines.filter(({ line, name }) => name && !unticked.includes(line));
  const request = { class: className, names: ticked.map(({ name }) => name) };
  const trial = useRequest(
    'POST /api/staff/class/enrol',
    ticked.length > 0 ? { ...request, dryRun: true } : null,
  );
  const plan = trial.fresh ? trial.data : null;

  // Of two alike, the earlier is the one that the class has.
  const toAdd = [...(plan?.added ?? [])];
  const logins = new Map(
    ticked
      .toReversed()
      .map(({ line, name }) => [line, toAdd.at(-1)?.name === name ? toAdd.pop()?.login : undefined]),
  );

  async function enrol() {
    if (ticked.length === 0)
      throw new Error(picked.length > 0 ? 'Tick at least one name.' : 'Tick the columns that hold the name.');
    setSending(true);
    const { added } = await room
      .request('POST /api/staff/class/enrol', request)
      .finally(() => setSending(false));
    if (added.length > 0) showCards(room, className, added);
    else toast('All of them are in the class already.');
    navigate(classPath(className), { replace: true });
  }

  const count = plan?.added.length ?? ticked.length;
  const back = (
    <button type="button" className="button button--small" onClick={onBack}>
      <Icon name="back" /> Change the list
    </button>
  );
  return (
    <Section title={`Check the list for ${className}`} aside={back}>
      <Form
        action={
          isSending
            ? 'Making the cards…'
            : count > 0
              ? `Enrol ${counted(count, 'pupil')}`
              : plan
                ? 'Go to the class'
                : 'Enrol'
        }
        onSubmit={enrol}
      >
        {headings && (
          <>
            <Switch
              label={`Line ${headings.line} holds headings`}
              hint="Switch this off if it is a pupil."
              checked={hasHeadings}
              onChange={setHasHeadings}
            />
            <ColumnPicker
              headings={hasHeadings ? headings : undefined}
              rows={rows}
              picked={picked}
              onChange={setPicked}
            />
          </>
        )}
        {picked.length > 0 && (
          <fieldset className="preview">
            <legend>Untick any row that is not a pupil.</legend>
            {lines.map(({ line, name, cells }) => (
              <label key={line}>
                <input
                  type="checkbox"
                  disabled={!name}
                  checked={logins.has(line)}
                  onChange={({ target }) =>
                    setUnticked(
                      target.checked ? unticked.filter((other) => other !== line) : [...unticked, line],
                    )
                  }
                />
                <Name>{name || cells.filter(Boolean).join(', ')}</Name>
                <small translate={logins.get(line) ? 'no' : undefined}>
                  {!name
                    ? 'No name'
                    : !logins.has(line)
                      ? 'Left out'
                      : plan && (logins.get(line) ?? 'In the class already')}
                </small>
              </label>
            ))}
          </fieldset>
        )}
        <p className="soft" role="status">
          {trial.error && messageOf(trial.error)}
          {plan &&
            plan.existing.length > 0 &&
            `${counted(plan.existing.length, 'pupil')} in the class already, with the same cards as before. For a new pupil of the same name, list the name twice.`}
        </p>
      </Form>
    </Section>
  );
}
