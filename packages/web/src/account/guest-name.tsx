import { MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { Field, Form, type Typed } from '../design/form.js';
import { isolate } from '../design/isolate.js';
import { toast } from '../design/toast.js';
import { useRoom } from '../session/session.js';

export const GuestNameField = (props: ComponentProps<typeof Field>) => (
  <Field
    name="name"
    dir="auto"
    maxLength={MAX_LENGTH.login}
    spellCheck={false}
    autoComplete="nickname"
    autoCapitalize="words"
    data-autofocus
    {...props}
  />
);

/** For a guest who came in without giving a name. */
export function GuestNameForm({ onNamed }: { onNamed?: () => void }) {
  const room = useRoom();
  async function save(typed: Typed) {
    const name = isolate((await room.request('POST /api/me/name', { name: typed('name') })).displayName);
    toast(t`You are now ${name}.`);
    onNamed?.();
  }
  return (
    <Form action={t`Use this name`} onSubmit={save}>
      <GuestNameField
        label={t`Your name`}
        hint={t`What others see at the table. You choose it once.`}
        required
      />
    </Form>
  );
}
