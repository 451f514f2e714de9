import type { PupilsBot } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Dialog } from '../../design/dialog.js';
import { isolate } from '../../design/isolate.js';
import { Name, PersonName } from '../../design/name.js';
import { formatChips } from '../../design/numbers.js';
import { onDemand } from '../../frame/on-demand.js';
import { listOf } from '../../games/naming.js';
import { Time } from '../time.js';

const CodeView = onDemand(async () => (await import('../../sandbox/code-view.js')).CodeView, {
  isRare: true,
});

interface Props {
  pupils: PupilsBot[];
  /** The logins of those whose bots were thinking when the tab last died. */
  crashed: string[];
  /** Logins. */
  leftOut: Set<string>;
  onLeaveOut: (logins: Set<string>) => void;
}

function Row({
  pupil,
  isIn,
  onToggle,
  onRead,
}: { pupil: PupilsBot; isIn: boolean } & Record<'onToggle' | 'onRead', () => void>) {
  const { login, name, bot } = pupil;
  const who = isolate(name || login);
  return (
    <li className="staff-row staff-row--wraps">
      <label className="staff-tick">
        <input
          type="checkbox"
          aria-label={t`Enter the bot of ${who}`}
          checked={bot !== null && isIn}
          disabled={!bot}
          onChange={onToggle}
        />
      </label>
      <span className="staff-row__text">
        <PersonName person={{ name: login }} realName={name} />
        {bot ? (
          <small>
            <Name>{bot.name}</Name> · <Time at={bot.handedInAt} />
          </small>
        ) : (
          <small>{t`Nothing handed in`}</small>
        )}
      </span>
      {bot && (
        <button
          className="button button--small"
          aria-haspopup="dialog"
          aria-label={t`Read the code of ${who}`}
          onClick={onRead}
        >
          {t({ message: 'Read', context: 'a button that opens a bot’s code' })}
        </button>
      )}
    </li>
  );
}

export function HandedIn({ pupils, crashed, leftOut, onLeaveOut }: Props) {
  const [readId, setReadId] = useState<string | null>(null);
  const reading = pupils.find(({ playerId }) => playerId === readId);
  const count = pupils.filter(({ bot }) => bot).length;
  const all = formatChips(pupils.length);
  const address = `${location.host}/bots`;
  const suspects = pupils
    .filter(({ login }) => crashed.includes(login))
    .map(({ name, login }) => isolate(name || login));
  const names = listOf(suspects);
  function toggle(login: string): void {
    const logins = new Set(leftOut);
    if (!logins.delete(login)) logins.add(login);
    onLeaveOut(logins);
  }

  return (
    <>
      <p className="section__note league-count" role="status">
        {plural(count, { one: `# of ${all} has handed in.`, other: `# of ${all} have handed in.` })}{' '}
        <Trans>
          Pupils write and hand in their bots at{' '}
          <a href="/bots" dir="ltr">
            {address}
          </a>
          .
        </Trans>
      </p>
      {suspects.length > 0 && (
        <p className="league-warning" role="alert">
          {plural(suspects.length, {
            one: `This page crashed while the bot of ${names} was thinking. It is left out until you tick it again.`,
            other: `This page crashed while the bots of ${names} were thinking. They are left out until you tick them again.`,
          })}
        </p>
      )}
      <ul className="rows league-pupils">
        {pupils.map((pupil) => (
          <Row
            key={pupil.playerId}
            pupil={pupil}
            isIn={!leftOut.has(pupil.login)}
            onToggle={() => toggle(pupil.login)}
            onRead={() => setReadId(pupil.playerId)}
          />
        ))}
      </ul>
      {reading?.bot && (
        <Dialog
          open
          className="league-code"
          title={<Name>{reading.name || reading.login}</Name>}
          onClose={() => setReadId(null)}
        >
          <CodeView language={reading.bot.language} code={reading.bot.code} />
        </Dialog>
      )}
    </>
  );
}
