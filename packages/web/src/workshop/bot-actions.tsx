import { BOT_MAX } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { ConfirmButton } from '../design/confirm-button.js';
import { Dialog } from '../design/dialog.js';
import { Form } from '../design/form.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Awaited } from '../design/notice.js';
import { formatWhen } from '../design/when.js';
import { CodeView } from '../sandbox/code-view.js';
import { useRoom } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import type { Draft } from './draft.js';
import { downloadBot } from './languages.js';

function Versions({ draft, onDone }: { draft: Draft; onDone: () => void }) {
  const { id, language, versions } = useStore(draft.store, ({ bot }) => bot);
  const earlier = versions.slice(1);
  const [version, choose] = useState(earlier[0]?.version);
  const answer = useAnswer('GET /api/me/bots/:id', version ? { id, version } : null);
  const code = answer.fresh ? answer.data?.code : undefined;
  const note = plural(BOT_MAX.versions, {
    one: 'A version is kept each time you run the bot, and every few minutes as you type, up to # version.',
    other:
      'A version is kept each time you run the bot, and every few minutes as you type, up to # versions.',
  });
  if (!version) return <p className="soft">{`${t`There are none yet.`} ${note}`}</p>;

  async function restore() {
    if (code === undefined) return;
    await draft.save({ keep: true });
    draft.edit({ code });
    onDone();
  }
  return (
    <Form action={t`Go back to this version`} onSubmit={restore}>
      <p className="soft">{`${note} ${t`Going back keeps your present code as a version too.`}`}</p>
      <select
        className="field"
        aria-label={t`Version`}
        value={version}
        onChange={({ target }) => choose(Number(target.value))}
      >
        {earlier.map(({ version: number, at }) => {
          const when = formatWhen(at);
          return <option key={number} value={number}>{t`Version ${number}, ${when}`}</option>;
        })}
      </select>
      {code === undefined ? <Awaited {...answer} /> : <CodeView language={language} code={code} />}
    </Form>
  );
}

export function BotActions({ draft }: { draft: Draft }) {
  const room = useRoom();
  const [, navigate] = useLocation();
  const { bot, code } = useStore(draft.store);
  const [showsVersions, showVersions] = useState(false);
  const name = isolate(bot.name);
  async function remove() {
    await draft.discard();
    await room.request('POST /api/me/bots/delete', { id: bot.id });
    navigate('/bots', { replace: true });
  }
  return (
    <div className="bench__actions">
      <button className="button button--small" aria-haspopup="dialog" onClick={() => showVersions(true)}>
        <Icon name="history" /> {t`Versions`}
      </button>
      <button className="button button--small" onClick={() => downloadBot(bot, code)}>
        <Icon name="download" /> {t`Download`}
      </button>
      <ConfirmButton
        className="button button--small button--quiet"
        question={t`Delete ${name}?`}
        consequence={t`Its code and all its versions go for good, and so does any copy that you handed in.`}
        action={t`Delete the bot`}
        onConfirm={remove}
      >
        {t`Delete`}
      </ConfirmButton>
      <Dialog
        wide
        open={showsVersions}
        title={t`Earlier versions`}
        className="bench__versions"
        onClose={() => showVersions(false)}
      >
        <Versions draft={draft} onDone={() => showVersions(false)} />
      </Dialog>
    </div>
  );
}
