import type { Table } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { inviteUrl, ShareLink } from '../../frame/share.js';
import { messageOf } from '../../design/toast.js';
import { useTableState } from '../use-table.js';
import './company.css';

interface Props {
  table: Table;
  isHost: boolean;
  /** The host has come here from replacing the invitation. */
  isNew: boolean;
}

/** The table's link, and for the host of a private table a way to shut out those who have the old one. */
export function Invitation({ table, isHost, isNew }: Props) {
  const { view, invite } = useTableState(table);
  const [step, setStep] = useState<'idle' | 'asking' | 'replacing' | 'replaced'>(isNew ? 'replaced' : 'idle');
  const [problem, setProblem] = useState('');
  const replace = () => {
    if (step === 'replacing') return;
    setStep('replacing');
    setProblem('');
    table.replaceInvite().then(
      () => setStep('replaced'),
      (error: unknown) => {
        setProblem(messageOf(error));
        setStep('asking');
      },
    );
  };
  const isAsking = step === 'asking' || step === 'replacing';

  return (
    <>
      <p className="soft" role="status">
        {step === 'replaced'
          ? t`This is the new link. The old one no longer works.`
          : view.options.private
            ? t`Only those with this link can find, watch or join the table.`
            : t`Anyone can join from the lobby, or with this link.`}
      </p>
      <ShareLink key={invite} url={inviteUrl(view.id, invite)} />
      {isHost && view.options.private && (
        <div className="new-invitation">
          {isAsking && <p>{t`The old link will stop working. Those at the table keep their places.`}</p>}
          {isAsking && (
            <button type="button" className="button button--small button--danger" onClick={replace}>
              {t`Yes, replace it`}
            </button>
          )}
          {problem && <p role="alert">{problem}</p>}
          <button
            type="button"
            className="button button--small button--quiet"
            onClick={() => setStep(isAsking ? 'idle' : 'asking')}
          >
            {isAsking ? t`Keep this link` : t`Replace the invitation`}
          </button>
        </div>
      )}
    </>
  );
}
