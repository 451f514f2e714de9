import type { Contest, Room } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { isStillIn, refusalOfOutsider, refusalToEnter } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Field, Form } from '../design/form.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { messageOf } from '../design/toast.js';
import {
  askToEnter,
  currentRoom,
  enterAsGuest,
  useAccount,
  useRoom,
  useRoomState,
} from '../session/session.js';
import { useLiveState } from '../session/use-watched.js';
import { refusalText } from '../words/refusals.js';

function useEntering(code: string) {
  const [isPending, setPending] = useState(false);
  const [problem, setProblem] = useState('');
  async function enter(asWhom: () => Promise<Room | null>) {
    if (isPending) return;
    setPending(true);
    const entering = asWhom().then((room) => room?.enterContest(code));
    setProblem(await entering.then(() => '', messageOf));
    setPending(false);
  }
  return { isPending, problem, enter };
}

/** The way in for someone who is not in the contest: a name, a log-in, or one press. */
export function Entry({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { code, options, me } = state;
  const account = useAccount();
  const { token } = useRoom();
  const takesGuests = useRoomState(({ info }) => info?.guests !== false) && options.guests;
  const { isPending, problem, enter } = useEntering(code);
  // Another account may be let in where this one is not, so the way to log in stays.
  const isClosed = refusalToEnter(state, { guest: false, class: options.class });
  if (isClosed ?? isStillIn(state, me)) return null;
  const outsider = refusalOfOutsider(state, account ?? { guest: true });

  const button = (label: string, asWhom: () => Promise<Room | null>, tone: string) => (
    <button
      type="button"
      className={`button ${tone}`}
      aria-disabled={isPending}
      onClick={() => void enter(asWhom)}
    >
      <span className="one-line">{label}</span>
    </button>
  );
  const logIn = () => askToEnter('logIn');
  const way = () => {
    if (account && !outsider) {
      const name = isolate(account.displayName);
      const label = me ? t`Come back in` : t`Enter as ${name}`;
      return (
        <>
          {button(label, () => Promise.resolve(currentRoom()), 'button--primary')}
          {!me &&
            button(
              t`I’m someone else`,
              () => askToEnter(takesGuests ? 'guest' : 'logIn'),
              'button--quiet button--small',
            )}
        </>
      );
    }
    if (!takesGuests) {
      return (
        <>
          {button(t`Log in to enter`, logIn, 'button--primary')}
          <small>{outsider ? refusalText(outsider) : t`This room is not open to guests.`}</small>
        </>
      );
    }
    return (
      <>
        <Form action={t`Enter`} onSubmit={(typed) => enter(() => enterAsGuest(typed('name')))}>
          <Field
            label={t`Your name`}
            name="name"
            dir="auto"
            required
            maxLength={MAX_LENGTH.login}
            autoComplete="off"
            autoCapitalize="words"
            spellCheck={false}
            enterKeyHint="go"
            autoFocus={!token}
          />
        </Form>
        {button(t`I have an account`, logIn, 'button--quiet button--small')}
      </>
    );
  };

  return (
    <div className="contest-entry">
      {problem && (
        <p className="form__problem" role="alert">
          <Icon name="warning" /> {problem}
        </p>
      )}
      {way()}
    </div>
  );
}
