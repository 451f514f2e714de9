import type { ContestState } from '@baize/client';
import type { ContestStanding } from '@baize/rules';
import { useState } from 'react';

/** The top of the final standings, kept while the state holds a later page. Empty until it has been seen. */
export function useLeaders({ status, offset, standings }: ContestState): ContestStanding[] {
  const [leaders, setLeaders] = useState<ContestStanding[]>([]);
  if (status === 'finished' && offset === 0 && leaders !== standings) setLeaders(standings);
  return leaders;
}
