import type { Table } from '@baize/client';
import { fateOfPlan, type Move, type Plan } from '@baize/rules';
import { useEffect, useEffectEvent } from 'react';
import { useAccount } from '../../session/session.js';
import type { Entries } from './use-entries.js';

/** Has a choice made before one's turn made when the turn comes, or drops it when what it answered changes. */
export function usePlan(
  table: Table,
  { plan, setPlan }: Entries,
  make: (move: Move, turnId: string) => void,
): void {
  const account = useAccount();
  /** Says whether the plan is over. */
  const review = useEffectEvent((chosen: Plan): boolean => {
    const { view, seat } = table;
    const fate =
      account && seat && !seat.sittingOut ? fateOfPlan(view, account.id, chosen, account.chips) : 'dropped';
    if (fate === 'waits') return false;
    setPlan(null);
    if (fate !== 'dropped') make(fate, view.hand?.turn?.id ?? '');
    return true;
  });
  useEffect(() => {
    if (!plan) return;
    let isOver = false;
    const look = () => void (isOver ||= review(plan));
    look();
    return table.on('change', look);
  }, [table, plan]);
}
