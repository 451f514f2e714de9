import type { Plan, TableView } from '@baize/rules';
import { useState } from 'react';
import { presentations } from '../../games/presentations.js';
import type { Situation } from './situation.js';

export type Entries = ReturnType<typeof useEntries>;

/** A value that is forgotten when its key changes. */
function useKeyed<Value>(key: string | undefined): [Value | null, (value: Value) => void] {
  const [kept, keep] = useState<{ key: string | undefined; value: Value } | null>(null);
  return [kept && kept.key === key ? kept.value : null, (value) => keep({ key, value })];
}

/** What the viewer has entered in the dock and not yet sent. Nobody else can see any of it. */
export function useEntries({ hand, options }: TableView) {
  const turnKey = `${hand?.id} ${hand?.turn?.id}`;
  // An amount is for one hand, so that All in cannot lie waiting under the button that was just "Next hand". Where the
  // sizes change with every turn, it is for one turn.
  const [amount, setAmount] = useKeyed<Situation['amount']>(
    presentations[options.game].sizes ? turnKey : hand?.id,
  );
  const [doubted, doubt] = useKeyed<string>(turnKey);
  const [plan, setPlan] = useState<Plan | null>(null);
  return { amount, setAmount, doubted, doubt, plan, setPlan };
}
