import { useEffect, useEffectEvent } from 'react';
import { usePreferences } from './preferences.js';
import { namesOf } from './shortcut-keys.js';

const isTypedIn = (element: Element) =>
  element.matches('textarea, select, input:not([type=range], [type=checkbox])');

/** Single keys, by lower-case name. They rest while someone types or a dialog is open, and never repeat. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const isOn = usePreferences(({ shortcuts }) => shortcuts);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (event.repeat || event.isComposing || isChord || document.querySelector('dialog[open]')) return;
    const { target, key } = event;
    const names = namesOf(event).filter((name) => {
      if (!(target instanceof Element)) return true;
      // A letter is no part of a number, so it still works where one is being typed.
      if (target.matches('[inputmode=numeric]')) return /^[a-z]$/.test(name);
      return !(key.length > 1 ? target.matches('input') : isTypedIn(target));
    });
    const action = names.map((name) => actions[name]).find(Boolean);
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
