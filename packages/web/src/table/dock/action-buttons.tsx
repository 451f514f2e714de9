import { type CSSProperties, type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from 'react';
import { RESULT_PAUSE_MS } from '../dealing-in.js';
import { usePreferences } from '../preferences.js';
import { useShortcuts } from '../use-shortcuts.js';
import type { Action, Prompt } from './situation.js';

/** Nobody reads a new question this fast, so a press within this time was meant for the last one. */
const SETTLE_MS = 350;

interface Props {
  prompt: Prompt;
  isLocked: boolean;
  isCounting: boolean;
  onPress: (action: Action) => void;
}

/** Two buttons that never move. A press counts only for the prompt that it began on. */
export function ActionButtons({ prompt, isLocked, isCounting, onPress }: Props) {
  const showsKeys = usePreferences(({ shortcuts }) => shortcuts);
  const [settled, setSettled] = useState({ id: prompt.id, isSettled: false });
  if (settled.id !== prompt.id) setSettled({ id: prompt.id, isSettled: false });
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, { id: prompt.id, isSettled: true });
    return () => clearTimeout(timer);
  }, [prompt.id]);
  const isLive = settled.isSettled && !isLocked;

  /** The prompt that was live when the press began; undefined when no press is under way. */
  const begunOn = useRef<string | null | undefined>(undefined);
  const lastClickedOn = useRef<string | null>(null);
  const begin = () => (begunOn.current = isLive ? prompt.id : null);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (event.repeat) event.preventDefault();
    else begin();
  };
  const click = (event: MouseEvent, action: Action | undefined) => {
    // Assistive technology clicks without pressing first.
    const began = begunOn.current === undefined ? prompt.id : begunOn.current;
    const isEcho = event.detail > 1 && lastClickedOn.current !== prompt.id;
    begunOn.current = undefined;
    if (!action || !isLive || began !== prompt.id || isEcho) return;
    lastClickedOn.current = prompt.id;
    onPress(action);
  };

  const actions = [prompt.main, prompt.other].filter((action) => action !== undefined);
  useShortcuts(
    Object.fromEntries(actions.map((action) => [action.shortcut ?? '', () => isLive && onPress(action)])),
  );

  const button = (action: Action | undefined, className: string, fallback = '') => (
    <button
      type="button"
      className={`button dock__button ${className}`}
      aria-disabled={!action || !isLive}
      aria-keyshortcuts={action?.shortcut}
      data-key={showsKeys ? action?.shortcut : undefined}
      data-idle={!action || undefined}
      onPointerDown={begin}
      onKeyDown={onKeyDown}
      onClick={(event) => click(event, action)}
    >
      {action?.label ?? fallback}
    </button>
  );
  return (
    <div
      className="dock__buttons"
      data-locked={isLocked || undefined}
      style={{ '--pause': `${RESULT_PAUSE_MS}ms` } as CSSProperties}
    >
      {prompt.other ? button(prompt.other, '') : <span className="dock__slot" />}
      {button(
        prompt.main,
        `button--primary ${isCounting && prompt.main ? 'dock__button--counting' : ''}`,
        prompt.waiting ?? 'Waiting…',
      )}
    </div>
  );
}
