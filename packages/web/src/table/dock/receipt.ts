import { useEffect, useState } from 'react';
import { messageOf } from '../../design/toast.js';
import type { Action, Intent } from './situation.js';

const SHOWN_MS = { accepted: 2000, refused: 6000 };

/** What became of the last press. */
export interface Receipt {
  promptId: string;
  action: Action;
  state: 'pending' | 'accepted' | 'refused';
  reason?: string;
}

export function useReceipt(
  perform: (intent: Intent) => Promise<unknown>,
): [Receipt | null, (promptId: string, action: Action) => void] {
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  useEffect(() => {
    if (!receipt || receipt.state === 'pending') return;
    const timer = setTimeout(setReceipt, SHOWN_MS[receipt.state], null);
    return () => clearTimeout(timer);
  }, [receipt]);

  const send = (promptId: string, action: Action) => {
    const pending: Receipt = { promptId, action, state: 'pending' };
    const settle = (settled: Receipt | null) =>
      setReceipt((latest) => (latest === pending ? settled : latest));
    setReceipt(pending);
    perform(action.intent).then(
      () => settle(action.intent.type === 'move' ? { ...pending, state: 'accepted' } : null),
      (error: unknown) => settle({ ...pending, state: 'refused', reason: messageOf(error) }),
    );
  };
  return [receipt, send];
}
