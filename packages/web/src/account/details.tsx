import type { Account } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ChangeEvent, useState } from 'react';
import { Field, Form } from '../design/form.js';
import { toast } from '../design/toast.js';
import { Section } from '../frame/page.js';
import { useRoom } from '../session/session.js';

type Detail = 'name' | 'email' | 'birthdate';

/** Only what was typed here is sent. The other fields follow the account, which may be changed elsewhere. */
export function Details({ account }: { account: Account }) {
  const room = useRoom();
  const [edits, setEdits] = useState<Partial<Record<Detail, string>>>({});
  const bind = (name: Detail) => ({
    name,
    value: edits[name] ?? account[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setEdits({ ...edits, [name]: target.value }),
  });
  async function save() {
    await room.request('PATCH /api/me', edits);
    setEdits((latest) => (latest === edits ? {} : latest));
    toast(t`Your details are saved.`);
  }
  return (
    <Section title={t`Details`}>
      <p className="section__note">
        <Trans>All optional. No other player sees them.</Trans>
      </p>
      <Form action={t`Save details`} onSubmit={save}>
        <Field label={t`Name`} autoComplete="name" dir="auto" maxLength={MAX_LENGTH.name} {...bind('name')} />
        <Field
          label={t`E-mail`}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          {...bind('email')}
        />
        <Field label={t`Birthdate`} type="date" autoComplete="bday" {...bind('birthdate')} />
      </Form>
    </Section>
  );
}
