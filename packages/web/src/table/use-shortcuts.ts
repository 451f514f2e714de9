import { useEffect, useEffectEvent } from 'react';
import { usePreferences } from './preferences.js';

const TYPED_IN = 'textarea, select, input:not([type=range], [type=checkbox])';

/** Single keys, by lower-case name. They rest while someone types or a dialog is open, and never repeat. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const isOn = usePreferences(({ shortcuts }) => shortcuts);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector('dialog[open]')
    )
      return;
    const { target, key } = event;
    if (target instanceof Element && target.matches(key.length > 1 ? 'input' : TYPED_IN)) return;
    const action = actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    if (!isOn) return;
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [isOn]);
}
