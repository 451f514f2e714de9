import { useEffect, useState } from 'react';
import { messageOf } from '../../design/toast.js';
import type { Action } from './offer.js';

const SHOWN_MS = { accepted: 2000, refused: 6000 };

/** What became of the last press. */
export interface Receipt {
  offerId: string;
  action: Action;
  state: 'pending' | 'accepted' | 'refused';
  reason?: string;
}

export function useReceipt(): [Receipt | null, (offerId: string, action: Action) => void] {
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  useEffect(() => {
    if (!receipt || receipt.state === 'pending') return;
    const timer = setTimeout(setReceipt, SHOWN_MS[receipt.state], null);
    return () => clearTimeout(timer);
  }, [receipt]);

  const send = (offerId: string, action: Action) => {
    const pending: Receipt = { offerId, action, state: 'pending' };
    const settle = (settled: Receipt | null) =>
      setReceipt((latest) => (latest === pending ? settled : latest));
    setReceipt(pending);
    action.run().then(
      () => settle(action.isMove ? { ...pending, state: 'accepted' } : null),
      (error: unknown) => settle({ ...pending, state: 'refused', reason: messageOf(error) }),
    );
  };
  return [receipt, send];
}
