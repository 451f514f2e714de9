import { request, type Room, type Session } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { Form, type Typed } from '../design/form.js';
import { Segments } from '../design/segments.js';
import { earlierGuests } from '../session/guests.js';
import { enter, enterAsGuest, type LogInMode, useAsking, useRoomState } from '../session/session.js';
import './account.css';
import { EarlierGuests } from './earlier-guests.js';
import { LoginField, NewLoginField, NewPasswordField, PasswordField, StaySwitch } from './fields.js';
import { GuestNameField } from './guest-name.js';

/** Asks who this tab is, whenever `askToEnter` wants to know. */
export function LogInDialog() {
  const asking = useAsking();
  return (
    asking && (
      <LogInForms key={asking.login} first={asking.mode} login={asking.login} answer={asking.answer} />
    )
  );
}

interface FormsProps {
  first: LogInMode;
  login: string | undefined;
  answer: (room: Room | null) => void;
}

function LogInForms({ first, login, answer }: FormsProps) {
  const info = useRoomState((state) => state.info);
  const [chosen, choose] = useState(first);
  const [stay, setStay] = useState(false);
  const isOpen = { guest: info?.guests ?? true, logIn: true, register: info?.registration ?? true };
  const modes = (
    [
      ['guest', t`Guest`],
      ['logIn', t`Log in`],
      ['register', t`Register`],
    ] as const
  ).filter(([way]) => isOpen[way]);
  const mode = chosen !== 'earlierGuest' && isOpen[chosen] ? chosen : 'logIn';

  const through = (route: 'POST /api/sessions' | 'POST /api/accounts') => async (typed: Typed) => {
    const credentials = { login: typed('login'), password: typed('password') };
    const session: Session = await request({ url: location.origin }, route, credentials);
    answer(await enter(session.token, { stay }));
  };
  const titles = { guest: t`Take a seat`, logIn: t`Welcome back`, register: t`Join the room` };
  const staySwitch = <StaySwitch checked={stay} onChange={setStay} />;

  if (chosen === 'earlierGuest') {
    return (
      <Dialog key="earlier" open onClose={() => answer(null)} title={t`Is this you?`} className="log-in">
        <p className="soft">
          <Trans>This browser has been used to play as a guest.</Trans>
        </p>
        <EarlierGuests onEnter={answer} onKept={() => choose('logIn')} />
        <button
          className="button button--primary"
          onClick={() => (first === 'earlierGuest' ? answer(null) : choose('guest'))}
        >
          <Trans>No, I’m someone else</Trans>
        </button>
      </Dialog>
    );
  }

  return (
    <Dialog open onClose={() => answer(null)} title={titles[mode]} className="log-in">
      {modes.length > 1 && (
        <Segments legend={t`How to come in`} options={modes} value={mode} onChange={choose} />
      )}
      {mode === 'guest' && (
        <Form action={t`Play as a guest`} onSubmit={(typed) => enterAsGuest(typed('name')).then(answer)}>
          <p className="soft">
            <Trans>No password needed. You can keep the account and its chips later.</Trans>
          </p>
          <GuestNameField label={t`Your name (optional)`} />
        </Form>
      )}
      {mode !== 'register' && earlierGuests().length > 0 && (
        <button className="button button--quiet log-in__earlier" onClick={() => choose('earlierGuest')}>
          <Trans>I’ve played here as a guest before</Trans>
        </button>
      )}
      {mode === 'logIn' && (
        <Form action={t`Log in`} onSubmit={through('POST /api/sessions')}>
          <LoginField defaultValue={login} data-autofocus={!login || undefined} />
          <PasswordField required={false} data-autofocus />
          {staySwitch}
        </Form>
      )}
      {mode === 'register' && (
        <Form action={t`Create account`} onSubmit={through('POST /api/accounts')}>
          <NewLoginField data-autofocus />
          <NewPasswordField />
          {staySwitch}
        </Form>
      )}
    </Dialog>
  );
}
