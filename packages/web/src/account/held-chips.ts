import { useLayoutEffect } from 'react';
import { create } from 'zustand';

/** What the top bar shows instead of the live balance, which would give a result away before its cards are seen. */
export const useHeldChips = create<{ chips: number | null }>(() => ({ chips: null }));

export function useHoldChips(chips: number | null): void {
  useLayoutEffect(() => {
    useHeldChips.setState({ chips });
    return () => useHeldChips.setState({ chips: null });
  }, [chips]);
}
