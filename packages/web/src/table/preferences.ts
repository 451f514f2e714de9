import type { GameId } from '@baize/rules';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

const MAX_REMEMBERED = 100;
const KEY = 'baize.table';

interface Preferences {
  sound: boolean;
  hints: boolean;
  shortcuts: boolean;
  /** Games whose rules this browser has been shown. */
  knownGames: GameId[];
  /** Players whose chat is hidden. */
  mutedIds: string[];
}

/** Shared by all of the browser's tabs. */
export const usePreferences = create(
  persist((): Preferences => ({ sound: true, hints: false, shortcuts: true, knownGames: [], mutedIds: [] }), {
    name: KEY,
    version: 1,
    storage: createJSONStorage(() => localStorage),
  }),
);
addEventListener('storage', ({ key }) => key === KEY && void usePreferences.persist.rehydrate());

/** The seats that this tab plays hand after hand. It outlives a reload, and no other tab shares it. */
export const usePlayedSeats = create(
  persist(() => ({ seats: [] as string[] }), {
    name: 'baize.playing',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** A bounded list with an item put in or taken out. */
export const toggled = <Item>(list: Item[], item: Item, isIn: boolean): Item[] =>
  [...list.filter((other) => other !== item), ...(isIn ? [item] : [])].slice(-MAX_REMEMBERED);

export const toggle = (name: 'sound' | 'hints' | 'shortcuts'): void =>
  void usePreferences.setState((preferences) => ({ [name]: !preferences[name] }));
