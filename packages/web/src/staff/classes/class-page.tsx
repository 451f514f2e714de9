import type { Pupil } from '@baize/protocol';
import { refusalText } from '../../words/refusals.js';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { LoginField } from '../../account/fields.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Dialog } from '../../design/dialog.js';
import { Form } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { Awaited } from '../../design/notice.js';
import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { saveFile } from '../../design/save-file.js';
import { toast, toastError } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../../session/use-answer.js';
import { showCards } from './login-cards.js';
import { classPath, enrolPath } from './paths.js';
import { Roster } from './roster.js';

function AddAccount({ name, onAdded }: { name: string; onAdded: () => void }) {
  const room = useRoom();
  const [isOpen, setOpen] = useState(false);
  async function add(login: string) {
    await room.request('POST /api/staff/class/assign', { class: name, login });
    setOpen(false);
    onAdded();
  }
  return (
    <>
      <button className="button button--small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="user" /> {t`Add by login`}
      </button>
      <Dialog open={isOpen} title={t`Add someone who has an account`} onClose={() => setOpen(false)}>
        <Form action={t`Add to the class`} onSubmit={(typed) => add(typed('login'))}>
          <LoginField
            hint={t`They keep their password and chips, and leave any other class.`}
            autoComplete="off"
            data-autofocus
          />
        </Form>
      </Dialog>
    </>
  );
}

export function ClassPage({ name: asked }: { name: string }) {
  const room = useRoom();
  const [, navigate] = useLocation();
  const { data, error, retry } = useAnswer(
    'GET /api/staff/class',
    { class: asked },
    { everyMs: NOW_AND_THEN_MS },
  );
  const back = (
    <Link className="button button--small" href={classPath()}>
      <Icon name="back" /> {t`All classes`}
    </Link>
  );
  if (!data) {
    return (
      <Section title={asked} aside={back}>
        <Awaited error={error} retry={retry} />
      </Section>
    );
  }
  const { name, pupils } = data;

  async function download() {
    const text = await room.request('GET /api/staff/class/results.csv', { class: name });
    // Reading it as text took off the mark by which a spreadsheet knows UTF-8.
    saveFile(`${name}.csv`, 'text/csv', `\ufeff${text}`);
  }
  async function startTerm() {
    await room.request('POST /api/staff/class/new-term', { class: name });
    toast(t`The new term has begun.`);
    retry();
  }
  async function makeCards(chosen: Pupil[]) {
    const cards: Parameters<typeof showCards>[1] = [];
    // One at a time, so that a failure loses no password that has been set.
    for (const pupil of chosen) {
      const answer = await room
        .request('POST /api/staff/people/password', { ids: [pupil.id] })
        .catch(toastError);
      if (!answer) break;
      for (const refusal of answer.refused) toast(`${pupil.login}: ${refusalText(refusal)}`);
      for (const { login, password = null } of answer.done)
        cards.push({ login, name: pupil.name, password, className: name });
    }
    if (cards.length > 0) showCards(room, cards);
  }
  async function takeOut(chosen: Pupil[]) {
    for (const { login } of chosen)
      await room.request('POST /api/staff/class/assign', { class: null, login });
    if (chosen.length === pupils.length) navigate(classPath());
    else retry();
  }

  return (
    <Section title={name} aside={back}>
      <p className="section__note">
        <Trans>
          <Plural value={pupils.length} one="# pupil" other="# pupils" />. For a contest of their own, host
          one in the <Link href="/">lobby</Link> and choose this class.
        </Trans>
      </p>
      <div className="class-actions">
        <Link className="button button--small" href={enrolPath(name)}>
          <Icon name="plus" /> {t`Enrol more`}
        </Link>
        <AddAccount name={name} onAdded={retry} />
        <button className="button button--small" onClick={() => void download().catch(toastError)}>
          <Icon name="download" /> {t`Results`}
        </button>
        <ConfirmButton
          className="button button--small"
          question={t`Start a new term?`}
          consequence={t`Every pupil goes back to a new account’s chips. Their winnings, their count of hands won and lost, and their chart start again. Logins, passwords and season points stay. Download the results first if you want to keep them.`}
          action={t`Reset chips and winnings`}
          onConfirm={startTerm}
        >
          <Icon name="history" /> {t`New term`}
        </ConfirmButton>
      </div>
      <Roster pupils={pupils} onNewCards={makeCards} onTakeOut={takeOut} />
    </Section>
  );
}
