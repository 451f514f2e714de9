import { request } from '@baize/client';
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

  async function register(typed: Typed) {
    const server = { url: location.origin };
    const credentials = { login: typed('login'), password: typed('password') };
    await request(server, 'POST /api/staff-link', { key, ...credentials });
    await enter((await request(server, 'POST /api/sessions', credentials)).token, { stay });
    navigate('/staff', { replace: true });
  }

  return (
    <Page title="Run this room" narrow>
      <PageHead
        heading="Run this room"
        lead="This link makes one account staff. That account can then appoint others."
      />
      {account && !account.guest && (
        <Section title="Use this account">
          <Form
            action={`Make ${isolate(account.login)} staff`}
            onSubmit={() => room.request('POST /api/staff-link', { key })}
          >
            <p className="soft">You are logged in, so nothing more is needed.</p>
          </Form>
        </Section>
      )}
      <Section
        title="Make a staff account"
        aside={
          <button className="button button--small" onClick={() => void askToEnter('logIn')}>
            I have {account && !account.guest ? 'another' : 'an'} account
          </button>
        }
      >
        <Form action="Make the account" onSubmit={register}>
          <NewLoginField />
          <NewPasswordField />
          <StaySwitch checked={stay} onChange={setStay} />
        </Form>
      </Section>
    </Page>
  );
}
