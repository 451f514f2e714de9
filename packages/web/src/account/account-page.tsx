import type { Account } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { Form, type Typed } from '../design/form.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Awaited } from '../design/notice.js';
import { toast, toastError } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { profilePath } from '../frame/paths.js';
import { keepGuest } from '../session/guest-account.js';
import { logOut } from '../session/leaving.js';
import { askToEnter, useAccount, useRoom, useRoomState } from '../session/session.js';
import { Details } from './details.js';
import { NewLoginField, NewPasswordField, PasswordField, StaySwitch } from './fields.js';
import { GuestNameForm } from './guest-name.js';

export function AccountPage() {
  const account = useAccount();
  const { token } = useRoom();
  if (!token) {
    return (
      <DeadEnd heading={t`Your account`} reason={t`Log in to see your details and change your password.`}>
        <button className="button button--primary" onClick={() => void askToEnter('logIn')}>
          <Trans>Log in</Trans>
        </button>
      </DeadEnd>
    );
  }
  const name = isolate(account?.displayName ?? '');
  return (
    <Page title={t`Your account`}>
      <PageHead
        heading={t`Your account`}
        lead={account && (account.guest ? t`You are ${name}, a guest.` : t`You are ${name}.`)}
      >
        {account && (
          <Link href={profilePath(account.login)} className="button">
            <Icon name="user" /> <Trans>Your public profile</Trans>
          </Link>
        )}
      </PageHead>
      {account ? (
        <div className="page__columns page__columns--even" key={account.id}>
          <div className="page__stack">
            {account.mayName && (
              <Section title={t`Choose a name`}>
                <GuestNameForm />
              </Section>
            )}
            {account.guest ? <Keep account={account} /> : <Password account={account} />}
            {!account.guest && <Sessions />}
          </div>
          <Details account={account} />
        </div>
      ) : (
        <Awaited />
      )}
    </Page>
  );
}

/** A login made of a guest's name, or their present one if there is too little of that. */
function suggestedLogin({ displayName, login }: Account): string {
  const words = displayName
    .replace(/ \(guest\)$/, '')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*/gu);
  const suggestion = words?.join('_').slice(0, MAX_LENGTH.login) ?? '';
  return suggestion.length < 2 ? login : suggestion;
}

function Keep({ account }: { account: Account }) {
  const [stay, setStay] = useState(false);
  const isOpen = useRoomState(({ info }) => info?.registration);
  async function keep(typed: Typed) {
    const { login } = await keepGuest(typed('login'), typed('password'), { stay });
    toast(t`The account is yours. From now on, log in as ${login}.`);
  }
  return (
    <Section title={t`Keep this account`}>
      <p className="section__note">
        {isOpen
          ? t`Choose a password, and your chips, seats and hands stay yours on any device.`
          : t`This room is not taking new accounts. You can go on playing as a guest.`}
      </p>
      {isOpen && (
        <Form action={t`Keep the account`} onSubmit={keep}>
          {account.nameLocked ? (
            <NewLoginField value={account.login} readOnly hint={t`Only staff can change this login.`} />
          ) : (
            <NewLoginField key={account.displayName} defaultValue={suggestedLogin(account)} />
          )}
          <NewPasswordField />
          <StaySwitch checked={stay} onChange={setStay} />
        </Form>
      )}
    </Section>
  );
}

function Password({ account }: { account: Account }) {
  const room = useRoom();
  async function change(typed: Typed, form: HTMLFormElement) {
    await room.request('POST /api/me/password', { current: typed('current'), password: typed('password') });
    form.reset();
    toast(t`Your password is changed.`);
  }
  return (
    <Section title={t`Password`}>
      <p className="section__note">
        <Trans>Changing it logs you out on your other devices.</Trans>
      </p>
      <Form action={t`Change password`} onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={account.login} />
        <PasswordField label={t`Current password`} name="current" required={false} />
        <NewPasswordField label={t`New password`} />
      </Form>
    </Section>
  );
}

function Sessions() {
  return (
    <Section title={t`Log out`}>
      <p className="section__note">
        <Trans>“Here” covers all of this browser’s tabs, and “everywhere” every device.</Trans>
      </p>
      <div className="account-actions">
        <button className="button" onClick={() => void logOut()}>
          <Trans>Log out here</Trans>
        </button>
        <button
          className="button button--danger"
          onClick={() => void logOut({ everywhere: true }).catch(toastError)}
        >
          <Trans>Log out everywhere</Trans>
        </button>
      </div>
    </Section>
  );
}
