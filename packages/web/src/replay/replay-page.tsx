import { type HandRecord, replayRecord } from '@baize/rules';
import { useMemo } from 'react';
import { DeadEnd } from '../frame/dead-end.js';
import { useRequest } from '../session/use-request.js';
import { Waiting } from '../table/waiting.js';
import { Downloads } from './downloads.js';
import { Replay } from './replay.js';

function Recorded({ record }: { record: HandRecord }) {
  const replay = useMemo(() => replayRecord(record), [record]);
  if (replay.ok) return <Replay record={record} opening={replay.opening} frames={replay.frames} />;
  return (
    <DeadEnd heading="This record breaks the rules" reason={replay.problem}>
      <Downloads record={record} canTell={false} />
    </DeadEnd>
  );
}

export function ReplayPage({ handId }: { handId: string }) {
  const { data, error } = useRequest('GET /api/hands/:id', { id: handId });
  if (error) return <DeadEnd heading="No hand to replay" reason={error.message} />;
  return data ? <Recorded key={data.id} record={data} /> : <Waiting title="Finding the hand…" />;
}
