import { CLASS_LIST_MAX, type ClassList, MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { useId, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Field, Form, type Typed } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { Awaited } from '../../design/notice.js';
import { Segments } from '../../design/segments.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { useAnswer } from '../../session/use-answer.js';
import { ListQuestion } from './list-question.js';
import { Preview } from './preview.js';

const SOURCES = [
  ['paste', t`Paste names`],
  ['file', t`Choose a file`],
] as const;

/** The server gets a file's bytes, since it is the one that knows how to decode them. */
async function inBase64(list: Blob): Promise<string> {
  const kibibytes = CLASS_LIST_MAX.bytes / 1024;
  if (list.size > CLASS_LIST_MAX.bytes) throw new Error(t`A class list may hold ${kibibytes} KiB at most.`);
  return btoa(
    Array.from(new Uint8Array(await list.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}

interface Upload {
  className: string;
  file: string;
  list: ClassList;
}

function CheckList({ className, file, list: { rows, question } }: Upload) {
  const [answer, setAnswer] = useState<string>();
  const reread = useAnswer(
    'POST /api/staff/class/read-list',
    question && answer ? { file, [question.about]: answer } : null,
  );
  const shown = (reread.fresh && reread.data?.rows) || rows;
  const back = (
    <button type="button" className="button button--small" onClick={() => history.back()}>
      <Icon name="back" /> {t`Change the list`}
    </button>
  );
  const name = isolate(className);
  return (
    <Section title={t`Check the list for ${name}`} aside={back}>
      {question && <ListQuestion question={question} answer={answer} onAnswer={setAnswer} />}
      {answer && !reread.fresh && <Awaited {...reread} />}
      {shown.length > 0 && <Preview key={answer} className={className} rows={shown} />}
    </Section>
  );
}

export function EnrolPage({ className }: { className: string }) {
  const room = useRoom();
  const id = useId();
  const classes = useAnswer('GET /api/staff/classes', {}).data?.classes;
  const [source, setSource] = useState<'paste' | 'file'>('paste');
  const [upload, setUpload] = useState<Upload | null>(null);
  // The preview has an address of its own, so that the browser's Back leads to the list.
  const [query, setQuery] = useSearchParams();
  const shown = query.has('preview') ? upload : null;

  async function read(typed: Typed, form: HTMLFormElement) {
    if (!typed('class').trim()) throw new Error(t`Give the class a name.`);
    const file = await inBase64(new Blob([new FormData(form).get(source) ?? '']));
    const list = await room.request('POST /api/staff/class/read-list', { file });
    setUpload({ className: typed('class').trim(), file, list });
    setQuery({ ...(className && { class: className }), preview: '' });
  }

  return (
    <div className="enrol">
      {shown && <CheckList {...shown} />}
      {/* Kept in the page, so that going back finds what was typed or chosen. */}
      <div hidden={shown !== null}>
        <Section title={t`Enrol a class`}>
          <Form action={t`Preview`} onSubmit={read}>
            <Field
              label={t`Class`}
              name="class"
              hint={t`A new class, or one to add pupils to. Those whom it has already get no second account.`}
              placeholder={t`Maths 7B`}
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
              legend={t`Where the names come from`}
              options={SOURCES}
              value={source}
              onChange={setSource}
            />
            <div hidden={source !== 'paste'}>
              <div className="field">
                <label htmlFor={id}>{t`Names, one to a line`}</label>
                <textarea
                  id={id}
                  name="paste"
                  rows={9}
                  dir="auto"
                  spellCheck={false}
                  required={source === 'paste'}
                />
                <small>{t`Cells copied from a spreadsheet work too.`}</small>
              </div>
            </div>
            <div hidden={source !== 'file'}>
              <Field
                label={t`A spreadsheet`}
                name="file"
                type="file"
                hint={t`An Excel workbook (.xlsx), CSV or text. Only the names that you pick are kept.`}
                required={source === 'file'}
              />
            </div>
          </Form>
        </Section>
      </div>
    </div>
  );
}
