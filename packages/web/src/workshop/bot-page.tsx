import { BaizeError, type Room } from '@baize/client';
import { BOT_MAX } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { Icon } from '../design/icon.js';
import { Awaited } from '../design/notice.js';
import { formatChips } from '../design/numbers.js';
import { Segments } from '../design/segments.js';
import { messageOf } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { useTitle } from '../frame/page.js';
import { introductions } from '../games/introductions.js';
import { type CodeHandle, CodeView } from '../sandbox/code-view.js';
import { useRoom } from '../session/session.js';
import { BotActions } from './bot-actions.js';
import { Draft } from './draft.js';
import { FieldsHelp } from './fields-help.js';
import { HandIn } from './hand-in.js';
import { LANGUAGE_NAMES } from './languages.js';
import { LiveContest } from './live-contest.js';
import { RunPanel } from './run-panel.js';

const openDraft = async (room: Room, id: string) =>
  new Draft(room, await room.request('GET /api/me/bots/:id', { id }));

/** The code is fetched afresh each time, since editing a cached copy would undo later work. */
export function BotPage({ id }: { id: string }) {
  const room = useRoom();
  const [opened, setOpened] = useState<Draft | Error | null>(null);
  const isWanted = opened === null;
  useEffect(() => {
    if (isWanted) openDraft(room, id).then(setOpened, setOpened);
  }, [room, id, isWanted]);

  if (opened instanceof Draft) return <Bench draft={opened} />;
  if (opened instanceof BaizeError && ['not_found', 'invalid_request'].includes(opened.code))
    return (
      <DeadEnd heading={t`No such bot`} reason={t`It has been deleted, or it is somebody else’s.`}>
        <Link href="/bots" className="button button--primary">{t`Your bots`}</Link>
      </DeadEnd>
    );
  return (
    <div className="page">
      <Awaited error={opened} retry={() => setOpened(null)} />
    </div>
  );
}

function SaveStatus({ draft }: { draft: Draft }) {
  const { isSaved, problem, code } = useStore(draft.store);
  const [length, most] = [formatChips(code.length), formatChips(BOT_MAX.code)];
  const reason =
    code.length > BOT_MAX.code
      ? t`The code has ${length} characters, and may have ${most}.`
      : problem
        ? messageOf(problem)
        : null;
  if (reason && !isSaved)
    return <span className="bench__unsaved" role="alert">{t`Not saved. ${reason}`}</span>;
  return <span>{isSaved ? t`Saved` : t`Saving…`}</span>;
}

function Bench({ draft }: { draft: Draft }) {
  const { bot, name, code } = useStore(draft.store);
  const editor = useRef<CodeHandle>(null);
  const [tab, setTab] = useState<'run' | 'help' | 'enter'>('run');
  useTitle(bot.name);
  useEffect(() => {
    const warn = (event: Event) => {
      if (draft.store.getState().isSaved) return;
      draft.saveSoon();
      event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      draft.saveSoon();
    };
  }, [draft]);

  const tabs = [
    ['run', t`Try it`],
    ['help', t`Help`],
    ['enter', t`Compete`],
  ] as const;
  return (
    <div className="bench">
      <h1 className="visually-hidden">{bot.name}</h1>
      <div className="bench__head">
        <Link href="/bots" className="button button--quiet button--icon" aria-label={t`Your bots`}>
          <Icon name="back" />
        </Link>
        <input
          className="field"
          aria-label={t`The bot’s name`}
          dir="auto"
          maxLength={BOT_MAX.name}
          value={name}
          onChange={({ target }) => draft.edit({ name: target.value })}
        />
        <p className="soft">
          {introductions[bot.game].title()} · {LANGUAGE_NAMES[bot.language]} · <SaveStatus draft={draft} />
        </p>
        <BotActions draft={draft} />
      </div>
      <div className="bench__code">
        <CodeView
          ref={editor}
          language={bot.language}
          code={code}
          onChange={(code) => draft.edit({ code })}
        />
        <small className="soft">{t`Tab indents. To leave the editor by keyboard, press Escape and then Tab.`}</small>
      </div>
      <div className="panel bench__side">
        <Segments legend={t`Beside the code`} options={tabs} value={tab} onChange={setTab} />
        {/* A run and its results outlast a look at the help. */}
        <div hidden={tab !== 'run'}>
          <RunPanel draft={draft} onLine={(line) => editor.current?.showLine(line)} />
        </div>
        {tab === 'help' && <FieldsHelp game={bot.game} language={bot.language} />}
        {tab === 'enter' && (
          <div className="bench__stack">
            <HandIn draft={draft} />
            <LiveContest draft={draft} />
          </div>
        )}
      </div>
    </div>
  );
}
