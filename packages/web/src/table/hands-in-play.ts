import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

const MAX_REMEMBERED = 20;

/** By table and account, the hand that this tab has yet to see the end of. It outlives a reload. */
export const useHandsInPlay = create(
  persist((): { handIds: Record<string, string> } => ({ handIds: {} }), {
    name: 'baize.hands',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function noteHandInPlay(key: string, handId: string | null): void {
  useHandsInPlay.setState(({ handIds }) => {
    const others = Object.entries(handIds).filter(([other]) => other !== key);
    return {
      handIds: { ...Object.fromEntries(others.slice(-MAX_REMEMBERED)), ...(handId && { [key]: handId }) },
    };
  });
}
