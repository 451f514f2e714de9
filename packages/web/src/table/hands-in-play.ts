import { personalStore } from '../session/personal.js';

const MAX_REMEMBERED = 20;

/** By table and account, the hand that this tab has yet to see the end of. It outlives a reload. */
export const useHandsInPlay = personalStore<{ handIds: Record<string, string> }>('hands', { handIds: {} });

export function noteHandInPlay(key: string, handId: string | null): void {
  useHandsInPlay.setState(({ handIds }) => {
    const others = Object.entries(handIds).filter(([other]) => other !== key);
    return {
      handIds: { ...Object.fromEntries(others.slice(-MAX_REMEMBERED)), ...(handId && { [key]: handId }) },
    };
  });
}
