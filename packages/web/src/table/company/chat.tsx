import type { Table, TableState } from '@baize/client';
import { MAX_LENGTH } from '@baize/protocol';
import { type FormEvent, useLayoutEffect, useRef, useState } from 'react';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';
import { messageOf } from '../../design/toast.js';
import { useChatBar } from '../../session/permissions.js';
import { personalStore } from '../../session/personal.js';
import { requireAccount, useAccount } from '../../session/session.js';
import { toggled, useAcquaintance } from '../preferences.js';
import './company.css';

/** Within this distance of the end, the list follows new lines. */
const FOLLOW_PX = 48;

/** Outside the component, so that closing the chat to take a turn loses nothing. */
const useDraft = personalStore('draft', { tableId: '', text: '' });

const setMuted = (playerId: string, isMuted: boolean) =>
  void useAcquaintance.setState(({ mutedIds }) => ({ mutedIds: toggled(mutedIds, playerId, isMuted) }));

function Composer({ table }: { table: Table }) {
  const text = useDraft((draft) => (draft.tableId === table.id ? draft.text : ''));
  const setText = (typed: string) => useDraft.setState({ tableId: table.id, text: typed });
  const [problem, setProblem] = useState('');
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    setProblem('');
    table.say(text.trim()).catch((error: unknown) => {
      setProblem(messageOf(error));
      setText(`${text} ${useDraft.getState().text}`.trim());
    });
  };
  return (
    <form className="chat__form" onSubmit={submit}>
      <input
        className="field"
        aria-label="Message"
        placeholder="Say something"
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
      <button className="button button--icon" aria-label="Send">
        <Icon name="send" />
      </button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}

export function Chat({ table, state: { chat, view } }: { table: Table; state: TableState }) {
  const account = useAccount();
  const bar = useChatBar() ?? (view.options.chat ? null : 'The host has turned chat off.');
  const mutedIds = useAcquaintance(({ mutedIds }) => mutedIds);
  const lines = chat.filter(({ playerId }) => !mutedIds.includes(playerId));
  const everyone = [...chat, ...view.seats.filter((seat) => seat !== null)];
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
        aria-label="Messages"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.length === 0 && <p className="chat__empty">Nothing has been said yet.</p>}
        {lines.map(({ id, playerId, name, text }, index) => (
          <div key={id} className="chat__line" data-own={playerId === account?.id || undefined}>
            <p>
              <b>
                <Name>{name}</Name>
              </b>{' '}
              <bdi>{text}</bdi>
            </p>
            {playerId !== account?.id &&
              lines.findLastIndex((line) => line.playerId === playerId) === index && (
                <button
                  type="button"
                  className="button button--quiet button--small"
                  aria-label={`Mute ${name}`}
                  title={`Mute ${isolate(name)}`}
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
              Unmute <Name>{name}</Name>
            </button>
          ))}
        </div>
      )}
      {bar ? (
        <p className="soft">{bar}</p>
      ) : account ? (
        <Composer table={table} />
      ) : (
        <button type="button" className="button" onClick={() => void requireAccount()}>
          Join in to chat
        </button>
      )}
    </div>
  );
}
