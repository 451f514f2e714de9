import type { BotStrength, GameId } from '@baize/rules';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { personalStore } from '../session/personal.js';

const MAX_REMEMBERED = 100;
const KEY = 'baize.table';

interface Preferences {
  sound: boolean;
  hints: boolean;
  shortcuts: boolean;
  /** Gives each suit a colour of its own, in games where colour counts for nothing. */
  fourColours: boolean;
  botStrength: BotStrength;
}

/** Shared by all of the browser's tabs. */
export const usePreferences = create(
  persist(
    (): Preferences => ({
      sound: true,
      hints: false,
      shortcuts: true,
      fourColours: false,
      botStrength: 'medium',
    }),
    {
      name: KEY,
      version: 2,
      // The first version also kept whom the browser's last user had muted.
      migrate: (stored) => {
        const { sound, hints, shortcuts } = stored as Preferences;
        return { sound, hints, shortcuts, fourColours: false, botStrength: 'medium' as const };
      },
      storage: createJSONStorage(() => localStorage),
    },
  ),
);
addEventListener('storage', ({ key }) => key === KEY && void usePreferences.persist.rehydrate());

/** The games whose rules this person has been shown, and the players whose chat they have hidden. */
export const useAcquaintance = personalStore(
  'acquaintance',
  { knownGames: [] as GameId[], mutedIds: [] as string[] },
  'browser',
);

/** The seats that this tab plays hand after hand. It outlives a reload, and no other tab shares it. */
export const usePlayedSeats = personalStore('playing', { seats: [] as string[] });

/** The seats at which this tab would rather wait for the big blind than post it. */
export const useWaitingSeats = personalStore('waiting', { seats: [] as string[] });

/** A bounded list with an item put in or taken out. */
export const toggled = <Item>(list: Item[], item: Item, isIn: boolean): Item[] =>
  [...list.filter((other) => other !== item), ...(isIn ? [item] : [])].slice(-MAX_REMEMBERED);

export const toggle = (name: Exclude<keyof Preferences, 'botStrength'>): void =>
  void usePreferences.setState((preferences) => ({ [name]: !preferences[name] }));
