import { request, type Room, type Session } from '@baize/client';
import { useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { Form, type Typed } from '../design/form.js';
import { Segments } from '../design/segments.js';
import { Switch } from '../design/switch.js';
import { enter, enterAsGuest, type LogInMode, useAsking, useRoomState } from '../session/session.js';
import './account.css';
import { LoginField, NewLoginField, NewPasswordField, PasswordField } from './fields.js';

const TITLES: Record<LogInMode, string> = {
  guest: 'Take a seat',
  logIn: 'Welcome back',
  register: 'Join the room',
};

/** Asks who this tab is, whenever `askToEnter` wants to know. */
export function LogInDialog() {
  const asking = useAsking();
  return asking && <LogInForms first={asking.mode} answer={asking.answer} />;
}

function LogInForms({ first, answer }: { first: LogInMode; answer: (room: Room | null) => void }) {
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
  ).filter(([door]) => isOpen[door]);
  const mode = isOpen[chosen] ? chosen : 'logIn';

  const through = (route: 'POST /api/sessions' | 'POST /api/accounts') => async (typed: Typed) => {
    const credentials = { login: typed('login'), password: typed('password') };
    const session: Session = await request({ url: location.origin }, route, credentials);
    answer(await enter(session.token, { stay }));
  };
  const staySwitch = (
    <Switch
      label="Stay logged in"
      hint="New tabs in this browser open as you."
      checked={stay}
      onChange={setStay}
    />
  );

  return (
    <Dialog open onClose={() => answer(null)} title={TITLES[mode]} className="log-in">
      {modes.length > 1 && (
        <Segments legend="How to come in" options={modes} value={mode} onChange={choose} />
      )}
      {mode === 'guest' && (
        <Form action="Play as a guest" onSubmit={(typed) => enterAsGuest(typed('login')).then(answer)}>
          <p className="soft">No password needed. You can keep the account and its chips later.</p>
          <LoginField
            label="Your name (optional)"
            autoComplete="nickname"
            autoCapitalize="words"
            required={false}
            data-autofocus
          />
        </Form>
      )}
      {mode === 'logIn' && (
        <Form action="Log in" onSubmit={through('POST /api/sessions')}>
          <LoginField data-autofocus />
          <PasswordField required={false} />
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
