import { MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Dialog } from '../../design/dialog.js';
import { Field, Form, type Typed } from '../../design/form.js';
import { Icon } from '../../design/icon.js';
import { useRoom } from '../../session/session.js';
import { showCards } from '../classes/login-cards.js';

export function AddPerson() {
  const room = useRoom();
  const [isOpen, setOpen] = useState(false);
  async function add(typed: Typed) {
    const wanted = { name: typed('name'), login: typed('login').trim() || undefined };
    showCards(room, [await room.request('POST /api/staff/people/add', wanted)]);
  }
  return (
    <>
      <button className="button button--small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="plus" /> {t`Add an account`}
      </button>
      <Dialog open={isOpen} title={t`Add an account`} onClose={() => setOpen(false)}>
        <Form action={t`Make the login card`} onSubmit={add}>
          <Field
            label={t`Full name`}
            name="name"
            hint={t`Only they and staff see it. To add a pupil, use Enrol more on the class’s page.`}
            maxLength={MAX_LENGTH.name}
            dir="auto"
            autoComplete="off"
            required
            data-autofocus
          />
          <Field
            label={t`Login (optional)`}
            name="login"
            hint={t`Everyone sees it. Left empty, Baize makes one up.`}
            maxLength={MAX_LENGTH.login}
            autoComplete="off"
            autoCapitalize="none"
          />
        </Form>
      </Dialog>
    </>
  );
}
