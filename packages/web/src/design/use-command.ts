import { useRef, useState } from 'react';
import { toastError } from './toast.js';

/** Longer than a double tap, and shorter than anyone takes to change their mind. */
const SECOND_PRESS_MS = 600;

/**
 * For a button whose meaning changes once it has been obeyed, as Pause becomes Resume. The room can answer between the
 * two taps of a double tap, so the second is dropped. Keep the hook above buttons that take each other's place.
 */
export function useCommand(): (run: () => Promise<unknown>) => {
  'aria-disabled': boolean;
  onClick: () => void;
} {
  const isHeld = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const hold = (held: boolean) => setBusy((isHeld.current = held));
  return (run) => ({
    'aria-disabled': isBusy,
    onClick: () => {
      if (isHeld.current) return;
      hold(true);
      const pause = new Promise((resolve) => setTimeout(resolve, SECOND_PRESS_MS));
      void Promise.all([run().catch(toastError), pause]).then(() => hold(false));
    },
  });
}
