import { request } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { NewLoginField, NewPasswordField, StaySwitch } from '../account/fields.js';
import { Form, type Typed } from '../design/form.js';
import { isolate } from '../design/isolate.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { askToEnter, enter, useAccount, useRoom } from '../session/session.js';

/** Where the link leads that a room without staff prints. Opening it spends nothing, since a chat program may do that. */
export function FirstStaff({ linkKey: key }: { linkKey: string }) {
  const [, navigate] = useLocation();
  const room = useRoom();
  const account = useAccount();
  const [stay, setStay] = useState(false);
  const login = isolate(account?.login ?? '');

  async function register(typed: Typed) {
    const server = { url: location.origin };
    const credentials = { login: typed('login'), password: typed('password') };
    await request(server, 'POST /api/staff-link', { key, ...credentials });
    await enter((await request(server, 'POST /api/sessions', credentials)).token, { stay });
    navigate('/staff', { replace: true });
  }

  return (
    <Page title={t`Run this room`} narrow>
      <PageHead
        heading={t`Run this room`}
        lead={t`This link makes one account staff. That account can then appoint others.`}
      />
      {account && !account.guest && (
        <Section title={t`Use this account`}>
          <Form
            action={t`Make ${login} staff`}
            onSubmit={() => room.request('POST /api/staff-link', { key })}
          >
            <p className="soft">{t`You are logged in, so nothing more is needed.`}</p>
          </Form>
        </Section>
      )}
      <Section
        title={t`Make a staff account`}
        aside={
          <button className="button button--small" onClick={() => void askToEnter('logIn')}>
            {account && !account.guest ? t`I have another account` : t`I have an account`}
          </button>
        }
      >
        <Form action={t`Make the account`} onSubmit={register}>
          <NewLoginField />
          <NewPasswordField />
          <StaySwitch checked={stay} onChange={setStay} />
        </Form>
      </Section>
    </Page>
  );
}
