import { MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Field, Form, type Typed } from '../../design/form.js';
import { Segments } from '../../design/segments.js';
import { toastError } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { useRoom, useRoomState } from '../../session/session.js';
import { Time } from '../time.js';

const MINUTES = [
  [5, t`5 minutes`],
  [60, t`An hour`],
  [24 * 60, t`A day`],
] as const;

export function Announce() {
  const room = useRoom();
  const shown = useRoomState(({ info }) => info?.announcement);
  const [minutes, setMinutes] = useState<number>(MINUTES[0][0]);
  const announce = (text: string) => room.request('POST /api/staff/announcement', { text, minutes });
  async function submit(typed: Typed) {
    if (!typed('text').trim()) throw new Error(t`Type what to announce.`);
    await announce(typed('text'));
  }
  return (
    <Section title={t`Announcement`}>
      <p className="section__note">{t`One line at the top of every tab, also of those opened later.`}</p>
      {shown && (
        <div className="staff-row">
          <p className="staff-row__text">
            <bdi>{shown.text}</bdi>
            <small>
              <Trans>
                Until <Time at={shown.until} />
              </Trans>
            </small>
          </p>
          <button className="button button--small" onClick={() => void announce('').catch(toastError)}>
            {t`Take down`}
          </button>
        </div>
      )}
      <Form action={t`Announce`} onSubmit={submit}>
        <Field
          key={shown?.id}
          label={t`What to say`}
          name="text"
          dir="auto"
          autoComplete="off"
          maxLength={MAX_LENGTH.announcement}
        />
        <Segments titled legend={t`Show it for`} options={MINUTES} value={minutes} onChange={setMinutes} />
      </Form>
    </Section>
  );
}
