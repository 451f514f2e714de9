import type { Table } from '@baize/client';
import { fateOfPlan, type Move, type Plan } from '@baize/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { useAccount } from '../../session/session.js';

/** Keeps a choice made before one's turn in this tab alone, and has it made when the turn comes. */
export function usePlan(
  table: Table,
  make: (move: Move, turnId: string) => void,
): [Plan | null, (plan: Plan | null) => void] {
  const account = useAccount();
  const [plan, setPlan] = useState<Plan | null>(null);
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
  return [plan, setPlan];
}
