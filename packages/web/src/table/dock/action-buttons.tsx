import { t } from '@lingui/core/macro';
import { type CSSProperties, type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from 'react';
import { RESULT_PAUSE_MS } from '../dealing-in.js';
import { usePreferences } from '../preferences.js';
import { useShortcuts } from '../use-shortcuts.js';
import './action-buttons.css';
import { type Action, isAction, type Prompt, type Slot } from './situation.js';

/** Nobody reads a new question this fast, so a press within this time was meant for the last one. */
const SETTLE_MS = 350;

interface Props {
  prompt: Prompt;
  /** How many buttons the game has. */
  count: number;
  isLocked: boolean;
  isCounting: boolean;
  onPress: (action: Action) => void;
}

/** Buttons that never move. A press counts only for the prompt that it began on. */
export function ActionButtons({ prompt, count, isLocked, isCounting, onPress }: Props) {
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

  const between = prompt.between ?? Array<Slot>(count - 2).fill(undefined);
  const main = prompt.main ?? t`Waiting…`;
  const actions = [prompt.other, ...between, main].filter(isAction);
  useShortcuts(
    Object.fromEntries(actions.map((action) => [action.shortcut ?? '', () => isLive && onPress(action)])),
  );

  const button = (slot: Slot, key: number | string, className = '') => {
    if (slot === undefined) return <span key={key} className="dock__slot" />;
    const action = isAction(slot) ? slot : undefined;
    return (
      <button
        key={key}
        type="button"
        className={`button dock__button ${className}`}
        aria-disabled={!action || !isLive}
        aria-pressed={action?.isPressed}
        aria-keyshortcuts={action?.shortcut}
        data-key={showsKeys ? action?.shortcut : undefined}
        data-idle={!action || undefined}
        onPointerDown={begin}
        onKeyDown={onKeyDown}
        onClick={(event) => click(event, action)}
      >
        {isAction(slot) ? slot.label : slot}
      </button>
    );
  };
  return (
    <div
      className="dock__buttons"
      data-count={between.length + 2}
      data-locked={isLocked || undefined}
      style={{ '--pause': `${RESULT_PAUSE_MS}ms` } as CSSProperties}
    >
      {button(prompt.other, 'other')}
      {between.map((slot, index) => button(slot, index))}
      {button(main, 'main', `button--primary ${isCounting ? 'dock__button--counting' : ''}`)}
    </div>
  );
}
