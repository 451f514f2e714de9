import type { Contest, Room } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { useState } from 'react';
import { ConfirmButton } from '../design/confirm-button.js';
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
  const { code, options, open, removed, me } = useLiveState(contest);
  const account = useAccount();
  const { token } = useRoom();
  const takesGuests = useRoomState(({ info }) => info?.guests !== false) && options.guests;
  const { isPending, problem, enter } = useEntering(code);
  if (!open || removed || (me && !me.left)) return null;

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
    if (account && (!account.guest || options.guests)) {
      const label = me ? 'Come back in' : `Enter as ${isolate(account.displayName)}`;
      return (
        <>
          {button(label, () => Promise.resolve(currentRoom()), 'button--primary')}
          {!me &&
            button(
              'I’m someone else',
              () => askToEnter(takesGuests ? 'guest' : 'logIn'),
              'button--quiet button--small',
            )}
        </>
      );
    }
    if (!takesGuests) {
      return (
        <>
          {button('Log in to enter', logIn, 'button--primary')}
          <small>
            {options.class
              ? `This contest is for the class ${isolate(options.class)}. Use your login card.`
              : 'This contest is not open to guests.'}
          </small>
        </>
      );
    }
    return (
      <>
        <Form action="Enter" onSubmit={(typed) => enter(() => enterAsGuest(typed('name')))}>
          <Field
            label="Your name"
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
        {button('I have an account', logIn, 'button--quiet button--small')}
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

export function WithdrawButton({ contest }: { contest: Contest }) {
  const { me, status } = useLiveState(contest);
  if (!me || me.left || status === 'finished') return null;
  return (
    <ConfirmButton
      className="button button--quiet contest-withdraw"
      question="Withdraw from the contest?"
      consequence={
        status === 'waiting'
          ? 'You can enter again until the last round begins.'
          : 'You lose your rank. You can come back until the last round begins, with no more than a starting stack.'
      }
      action="Withdraw"
      onConfirm={() => contest.withdraw()}
    >
      <Icon name="leave" /> Withdraw
    </ConfirmButton>
  );
}
