import { request, type Room, type Session } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { Field, Form, type Typed } from '../design/form.js';
import { Segments } from '../design/segments.js';
import { earlierGuests } from '../session/guests.js';
import { enter, enterAsGuest, type LogInMode, useAsking, useRoomState } from '../session/session.js';
import './account.css';
import { EarlierGuests } from './earlier-guests.js';
import { LoginField, NewLoginField, NewPasswordField, PasswordField, StaySwitch } from './fields.js';

const TITLES: Record<Exclude<LogInMode, 'earlierGuest'>, string> = {
  guest: 'Take a seat',
  logIn: 'Welcome back',
  register: 'Join the room',
};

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
      ['guest', 'Guest'],
      ['logIn', 'Log in'],
      ['register', 'Register'],
    ] as const
  ).filter(([way]) => isOpen[way]);
  const mode = chosen !== 'earlierGuest' && isOpen[chosen] ? chosen : 'logIn';

  const through = (route: 'POST /api/sessions' | 'POST /api/accounts') => async (typed: Typed) => {
    const credentials = { login: typed('login'), password: typed('password') };
    const session: Session = await request({ url: location.origin }, route, credentials);
    answer(await enter(session.token, { stay }));
  };
  const staySwitch = <StaySwitch checked={stay} onChange={setStay} />;

  if (chosen === 'earlierGuest') {
    return (
      <Dialog key="earlier" open onClose={() => answer(null)} title="Is this you?" className="log-in">
        <p className="soft">This browser has been used to play as a guest.</p>
        <EarlierGuests onEnter={answer} onKept={() => choose('logIn')} />
        <button
          className="button button--primary"
          onClick={() => (first === 'earlierGuest' ? answer(null) : choose('guest'))}
        >
          No, I’m someone else
        </button>
      </Dialog>
    );
  }

  return (
    <Dialog open onClose={() => answer(null)} title={TITLES[mode]} className="log-in">
      {modes.length > 1 && (
        <Segments legend="How to come in" options={modes} value={mode} onChange={choose} />
      )}
      {mode === 'guest' && (
        <Form action="Play as a guest" onSubmit={(typed) => enterAsGuest(typed('name')).then(answer)}>
          <p className="soft">No password needed. You can keep the account and its chips later.</p>
          <Field
            label="Your name (optional)"
            name="name"
            dir="auto"
            maxLength={MAX_LENGTH.login}
            spellCheck={false}
            autoComplete="nickname"
            autoCapitalize="words"
            data-autofocus
          />
        </Form>
      )}
      {mode !== 'register' && earlierGuests().length > 0 && (
        <button className="button button--quiet log-in__earlier" onClick={() => choose('earlierGuest')}>
          I’ve played here as a guest before
        </button>
      )}
      {mode === 'logIn' && (
        <Form action="Log in" onSubmit={through('POST /api/sessions')}>
          <LoginField defaultValue={login} data-autofocus={!login || undefined} />
          <PasswordField required={false} data-autofocus />
          {staySwitch}
        </Form>
      )}
      {mode === 'register' && (
        <Form action="Create account" onSubmit={through('POST /api/accounts')}>
          <NewLoginField data-autofocus />
          <NewPasswordField />
          {staySwitch}
        </Form>
      )}
    </Dialog>
  );
}
