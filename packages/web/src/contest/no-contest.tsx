import type { BaizeError } from '@baize/client';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import { DeadEnd } from '../frame/dead-end.js';
import { Waiting } from '../table/waiting.js';
import { refusalText } from '../words/refusals.js';
import { useEarlierCode } from './series.js';

interface Props {
  /** Null until the room has answered. */
  refusal: BaizeError | null;
  wasShown: boolean;
  /** The same kind of page for another contest. */
  pathOf: (code: string) => string;
  children?: ReactNode;
}

/** Whether this has ever been true. */
export function useOnceTrue(isTrue: boolean): boolean {
  const [was, setWas] = useState(isTrue);
  if (isTrue && !was) setWas(true);
  return was || isTrue;
}

/** In place of a contest that isn't found yet, or isn't there. */
export function NoContest({ refusal, wasShown, pathOf, children }: Props) {
  const earlier = useEarlierCode();
  if (!refusal) return <Waiting title={t`Finding the contest…`} />;
  const isGone = refusal.code === 'no_such_contest';
  if (isGone && earlier) return <Redirect href={pathOf(earlier)} replace />;
  if (isGone && wasShown)
    return (
      <DeadEnd heading={t`This contest was called off`} reason={t`Its code and its link no longer work.`} />
    );
  return (
    <DeadEnd heading={t`No contest here`} reason={refusalText(refusal)}>
      {children}
    </DeadEnd>
  );
}
