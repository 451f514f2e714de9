import type { Account } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { Link } from 'wouter';
import { Field, Form, type Typed } from '../design/form.js';
import { Icon } from '../design/icon.js';
import { Awaited } from '../design/notice.js';
import { toast, toastError } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { profilePath } from '../players/profile-path.js';
import { askToEnter, logOut, useAccount, useRoom, useRoomState } from '../session/session.js';
import { NewLoginField, NewPasswordField, PasswordField } from './fields.js';

export function AccountPage() {
  const account = useAccount();
  const { token } = useRoom();
  if (!token) {
    return (
      <DeadEnd heading="Your account" reason="Log in to see your details and change your password.">
        <button className="button button--primary" onClick={() => void askToEnter('logIn')}>
          Log in
        </button>
      </DeadEnd>
    );
  }
  return (
    <Page title="Your account">
      <PageHead
        heading="Your account"
        lead={account && `You are ${account.login}${account.guest ? ', a guest' : ''}.`}
      >
        {account && (
          <Link href={profilePath(account.login)} className="button">
            <Icon name="user" /> Your public profile
          </Link>
        )}
      </PageHead>
      {account ? (
        <div className="page__columns page__columns--even" key={account.id}>
          <div className="page__stack">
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

function Keep({ account }: { account: Account }) {
  const room = useRoom();
  const isOpen = useRoomState(({ info }) => info?.registration);
  async function keep(typed: Typed) {
    const { login } = await room.request('POST /api/me/keep', {
      login: typed('login'),
      password: typed('password'),
    });
    toast(`The account is yours. From now on, log in as ${login}.`);
  }
  return (
    <Section title="Keep this account">
      <p className="section__note">
        {isOpen
          ? 'Choose a password, and your chips, seats and hands stay yours on any device.'
          : 'This room is not taking new accounts. You can go on playing as a guest.'}
      </p>
      {isOpen && (
        <Form action="Keep the account" onSubmit={keep}>
          <NewLoginField defaultValue={account.login} />
          <NewPasswordField />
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
    toast('Your password is changed.');
  }
  return (
    <Section title="Password">
      <p className="section__note">Changing it logs you out on your other devices.</p>
      <Form action="Change password" onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={account.login} />
        <PasswordField label="Current password" name="current" required={false} />
        <NewPasswordField label="New password" />
      </Form>
    </Section>
  );
}

function Details({ account }: { account: Account }) {
  const room = useRoom();
  async function save(typed: Typed) {
    // Only what was edited is sent: an imported detail may not meet the rules for new ones.
    const edited = (['name', 'email', 'birthdate'] as const).filter((name) => typed(name) !== account[name]);
    await room.request('PATCH /api/me', Object.fromEntries(edited.map((name) => [name, typed(name)])));
    toast('Your details are saved.');
  }
  return (
    <Section title="Details">
      <p className="section__note">All optional. No other player sees them.</p>
      <Form action="Save details" onSubmit={save}>
        <Field
          label="Name"
          name="name"
          autoComplete="name"
          maxLength={MAX_LENGTH.name}
          defaultValue={account.name}
        />
        <Field
          label="E-mail"
          name="email"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          defaultValue={account.email}
        />
        <Field
          label="Birthdate"
          name="birthdate"
          type="date"
          autoComplete="bday"
          defaultValue={account.birthdate}
        />
      </Form>
    </Section>
  );
}

function Sessions() {
  return (
    <Section title="Log out">
      <p className="section__note">
        Each tab has its own log-in. “Everywhere” ends them all, on every device.
      </p>
      <div className="account-actions">
        <button className="button" onClick={() => void logOut()}>
          Log out here
        </button>
        <button
          className="button button--danger"
          onClick={() => void logOut({ everywhere: true }).catch(toastError)}
        >
          Log out everywhere
        </button>
      </div>
    </Section>
  );
}
