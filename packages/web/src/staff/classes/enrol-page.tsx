import { CLASS_LIST_MAX, type ClassListRow, MAX_LENGTH } from '@baize/protocol';
import { useId, useState } from 'react';
import { Field, Form, type Typed } from '../../design/form.js';
import { Segments } from '../../design/segments.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { useRequest } from '../../session/use-request.js';
import { Preview } from './preview.js';

const SOURCES = [
  ['paste', 'Paste names'],
  ['file', 'Choose a file'],
] as const;

/** The server gets a file's bytes, since it is the one that knows how to decode them. */
async function inBase64(list: Blob): Promise<string> {
  if (list.size > CLASS_LIST_MAX.bytes)
    throw new Error(`A class list may hold ${CLASS_LIST_MAX.bytes / 1024} KiB at most.`);
  return btoa(
    Array.from(new Uint8Array(await list.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}

export function EnrolPage({ className }: { className: string }) {
  const room = useRoom();
  const id = useId();
  const classes = useRequest('GET /api/staff/classes', {}).data?.classes;
  const [source, setSource] = useState<'paste' | 'file'>('paste');
  const [list, setList] = useState<{ className: string; rows: ClassListRow[] } | null>(null);

  async function read(typed: Typed, form: HTMLFormElement) {
    if (!typed('class').trim()) throw new Error('Give the class a name.');
    const file = await inBase64(new Blob([new FormData(form).get(source) ?? '']));
    const { rows } = await room.request('POST /api/staff/class/read-list', { file });
    setList({ className: typed('class').trim(), rows });
  }

  return (
    <div className="enrol">
      {list && <Preview {...list} onBack={() => setList(null)} />}
      {/* Kept in the page, so that going back finds what was typed or chosen. */}
      <div hidden={list !== null}>
        <Section title="Enrol a class">
          <Form action="Preview" onSubmit={read}>
            <Field
              label="Class"
              name="class"
              hint="A new class, or one to add pupils to. Those whom it has already get no second account."
              placeholder="Maths 7B"
              defaultValue={className}
              list={`${id}-classes`}
              maxLength={MAX_LENGTH.className}
              dir="auto"
              autoComplete="off"
              required
            />
            <datalist id={`${id}-classes`}>
              {classes?.map(({ name }) => (
                <option key={name} value={name} />
              ))}
            </datalist>
            <Segments
              legend="Where the names come from"
              options={SOURCES}
              value={source}
              onChange={setSource}
            />
            <div hidden={source !== 'paste'}>
              <div className="field">
                <label htmlFor={id}>Names, one to a line</label>
                <textarea
                  id={id}
                  name="paste"
                  rows={9}
                  dir="auto"
                  spellCheck={false}
                  required={source === 'paste'}
                />
                <small>Cells copied from a spreadsheet work too.</small>
              </div>
            </div>
            <div hidden={source !== 'file'}>
              <Field
                label="A spreadsheet’s export"
                name="file"
                type="file"
                hint="Saved as CSV or text. Only the names that you pick are kept."
                required={source === 'file'}
              />
            </div>
          </Form>
        </Section>
      </div>
    </div>
  );
}
