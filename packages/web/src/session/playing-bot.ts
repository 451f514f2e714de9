import { create } from 'zustand';

/** The bot that this tab is playing in a contest, whichever page it shows. */
export const usePlayingBot = create<{ name: string; code: string; stop: () => void } | null>(() => null);
