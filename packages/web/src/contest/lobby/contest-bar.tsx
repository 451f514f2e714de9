import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Icon } from '../../design/icon.js';
import { onDemand } from '../../frame/on-demand.js';
import { useMayOpen } from '../../session/permissions.js';
import { CodeForm } from './code-form.js';

const ContestDialog = onDemand(async () => (await import('./contest-dialog.js')).ContestDialog);

/** The front page's two ways into a contest: with a code, and as its host. */
export function ContestBar() {
  const [isHosting, setHosting] = useState(false);
  const mayOpen = useMayOpen();
  return (
    <section className="panel contest-bar" aria-label={t`Contests`}>
      <div className="contest-bar__words">
        <Icon name="trophy" size={28} />
        <div>
          <h2>{t`Contests`}</h2>
          <p>{t`One code, equal stacks, a winner.`}</p>
        </div>
      </div>
      <CodeForm />
      {mayOpen && (
        <button className="button" aria-haspopup="dialog" onClick={() => setHosting(true)}>
          <Icon name="flag" /> {t`Host a contest`}
        </button>
      )}
      {isHosting && <ContestDialog onClose={() => setHosting(false)} />}
    </section>
  );
}
