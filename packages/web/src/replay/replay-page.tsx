import { BaizeError } from '@baize/client';
import { type HandRecord, replayRecord } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { messageOf } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { useAnswer } from '../session/use-answer.js';
import { Evidence } from '../table/results/evidence.js';
import { Waiting } from '../table/waiting.js';
import { Downloads } from './downloads.js';
import { Replay } from './replay.js';

function Recorded({ record }: { record: HandRecord }) {
  const replay = useMemo(() => replayRecord(record), [record]);
  if (replay.ok) return <Replay record={record} opening={replay.opening} frames={replay.frames} />;
  return (
    <DeadEnd
      heading={t`This record breaks the rules`}
      reason={t`It cannot be played through, so it can only be downloaded.`}
    >
      <Evidence sentences={[replay.problem]} isGrave />
      <Downloads record={record} canTell={false} />
    </DeadEnd>
  );
}

export function ReplayPage({ handId }: { handId: string }) {
  const { data, error, retry } = useAnswer('GET /api/hands/:id', {
    id: handId,
    invite: location.hash.slice(1) || undefined,
  });
  if (error instanceof BaizeError && ['no_such_hand', 'invalid_request'].includes(error.code))
    return <DeadEnd heading={t`No hand to replay`} reason={messageOf(error)} />;
  if (error) {
    return (
      <DeadEnd heading={t`The hand did not load`} reason={messageOf(error)}>
        <button type="button" className="button button--primary" onClick={retry}>
          {t`Try again`}
        </button>
      </DeadEnd>
    );
  }
  return data ? <Recorded key={data.id} record={data} /> : <Waiting title={t`Finding the hand…`} />;
}
