// A bot that uses up the memory can take the tab with it. So each that is slow to answer is noted until it has.
import { personalStore } from '../session/personal.js';

const useSlowBots = personalStore('slowBots', { names: [] as string[] }, 'browser');
const slowHere = new Set<{ name: string }>();
const store = () => useSlowBots.setState({ names: [...slowHere].map(({ name }) => name) });

/** Gives the function that takes the note back. */
export function noteSlow(name: string): () => void {
  const note = { name };
  slowHere.add(note);
  store();
  return () => {
    if (slowHere.delete(note)) store();
  };
}

/** The bots that were thinking when a tab of this account's died. */
export const crashedBots = (): string[] => (slowHere.size > 0 ? [] : useSlowBots.getState().names);

export const forgetCrash = (): void => void store();

// A tab that is closed or reloaded has not crashed.
addEventListener('pagehide', () => {
  if (slowHere.size === 0) return;
  slowHere.clear();
  store();
});
