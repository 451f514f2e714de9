import type { ChatLine } from '@baize/client';
import { type Failure, MAX_LENGTH } from '@baize/protocol';
import type { Person } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type FormEvent, useLayoutEffect, useRef, useState } from 'react';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { Name, PersonName } from '../../design/name.js';
import { messageOf } from '../../design/toast.js';
import { personalStore } from '../../session/personal.js';
import { requireAccount, useAccount } from '../../session/session.js';
import { refusalText } from '../../words/refusals.js';
import { toggled, useAcquaintance } from '../preferences.js';
import './company.css';

/** Within this distance of the end, the list follows new lines. */
const FOLLOW_PX = 48;

/** Outside the component, so that closing the chat to take a turn loses nothing. */
const useDraft = personalStore('draft', { chatId: '', text: '' });

const setMuted = (playerId: string, isMuted: boolean) =>
  void useAcquaintance.setState(({ mutedIds }) => ({ mutedIds: toggled(mutedIds, playerId, isMuted) }));

function muteLabel(speaker: string): string {
  const name = isolate(speaker);
  return t`Mute ${name}`;
}

interface Props {
  /** Tells this chat's unsent line from another's. */
  chatId: string;
  chat: ChatLine[];
  /** Those present, who can be unmuted here though they have said nothing. */
  people?: Person[];
  /** Why this tab's person cannot talk here. */
  refusal: Failure | null;
  say: (text: string) => Promise<void>;
}

function Composer({ chatId, say }: Pick<Props, 'chatId' | 'say'>) {
  const text = useDraft((draft) => (draft.chatId === chatId ? draft.text : ''));
  const setText = (typed: string) => useDraft.setState({ chatId, text: typed });
  const [problem, setProblem] = useState('');
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    setProblem('');
    say(text.trim()).catch((error: unknown) => {
      setProblem(messageOf(error));
      setText(`${text} ${useDraft.getState().text}`.trim());
    });
  };
  return (
    <form className="chat__form" onSubmit={submit}>
      <input
        className="field"
        aria-label={t`Message`}
        placeholder={t`Say something`}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        maxLength={MAX_LENGTH.chat}
        data-autofocus
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Escape' && !nativeEvent.isComposing && currentTarget.blur()
        }
      />
      <button className="button button--icon" aria-label={t`Send`}>
        <Icon name="send" />
      </button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}

/** A table's chat, or a contest's. */
export function Chat({ chatId, chat, people = [], refusal, say }: Props) {
  const account = useAccount();
  const mutedIds = useAcquaintance(({ mutedIds }) => mutedIds);
  const lines = chat.filter(({ playerId }) => !mutedIds.includes(playerId));
  const everyone = [...chat, ...people];
  const muted = new Map(
    everyone
      .filter(({ playerId }) => mutedIds.includes(playerId))
      .map(({ playerId, name }) => [playerId, name]),
  );

  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lastId = lines.at(-1)?.id;
  useLayoutEffect(() => {
    // A frame later, since a dialog has no height until it has opened.
    const frame = requestAnimationFrame(
      () => isFollowing.current && list.current?.scrollTo(0, list.current.scrollHeight),
    );
    return () => cancelAnimationFrame(frame);
  }, [lastId]);

  return (
    <div className="chat">
      <div
        ref={list}
        className="chat__lines"
        role="log"
        aria-label={t`Messages`}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.length === 0 && <p className="chat__empty">{t`Nothing has been said yet.`}</p>}
        {lines.map(({ id, playerId, name, text }, index) => (
          <div key={id} className="chat__line" data-own={playerId === account?.id || undefined}>
            <p>
              <b>
                <PersonName person={{ name }} />
              </b>{' '}
              <bdi>{text}</bdi>
            </p>
            {playerId !== account?.id &&
              lines.findLastIndex((line) => line.playerId === playerId) === index && (
                <button
                  type="button"
                  className="button button--quiet button--small"
                  aria-label={muteLabel(name)}
                  title={muteLabel(name)}
                  onClick={() => setMuted(playerId, true)}
                >
                  <Icon name="muted" />
                </button>
              )}
          </div>
        ))}
      </div>
      {muted.size > 0 && (
        <div className="chat__muted">
          {[...muted].map(([playerId, name]) => (
            <button
              key={playerId}
              type="button"
              className="button button--small"
              onClick={() => setMuted(playerId, false)}
            >
              <Trans>
                Unmute <Name>{name}</Name>
              </Trans>
            </button>
          ))}
        </div>
      )}
      {!refusal ? (
        <Composer {...{ chatId, say }} />
      ) : refusal.code !== 'login_required' ? (
        <p className="soft">{refusalText(refusal)}</p>
      ) : (
        <button type="button" className="button" onClick={() => void requireAccount()}>
          {t`Join in to chat`}
        </button>
      )}
    </div>
  );
}
