import { BaizeError } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useEffect, useId } from 'react';
import { create } from 'zustand';
import { refusalText } from '../words/refusals.js';
import './toast.css';

const SHOWN_MS = 5000;
const MAX_TOASTS = 3;

const useToasts = create<{ id: number; message: string }[]>(() => []);
/** The open dialogs, the topmost last. */
const useLayers = create<string[]>(() => []);
let lastId = 0;

export function messageOf(error: unknown): string {
  if (error instanceof BaizeError && error.code === 'unreachable')
    return t`The room can’t be reached. Check your connection.`;
  if (error instanceof BaizeError) return refusalText(error);
  return error instanceof Error ? error.message : t`Something went wrong.`;
}

/** Shows and announces a sentence for a few seconds. */
export function toast(message: string): void {
  const id = ++lastId;
  const others = useToasts.getState().filter((shown) => shown.message !== message);
  useToasts.setState([...others, { id, message }].slice(-MAX_TOASTS), true);
  setTimeout(() => useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true), SHOWN_MS);
}

export const toastError = (error: unknown): void => toast(messageOf(error));

/** What lies under a modal dialog is dimmed and not read out, so each dialog has a place for toasts, and the topmost shows them. */
export function Toasts({ inDialog = false }: { inDialog?: boolean }) {
  const layer = useId();
  useEffect(() => {
    if (!inDialog) return;
    useLayers.setState((layers) => [...layers, layer], true);
    return () => useLayers.setState((layers) => layers.filter((other) => other !== layer), true);
  }, [inDialog, layer]);
  const isOnTop = useLayers((layers) => layers.at(-1) === (inDialog ? layer : undefined));
  const toasts = useToasts();
  return (
    <div className="toasts" role={inDialog ? undefined : 'status'} aria-live="polite" aria-atomic="false">
      {isOnTop &&
        toasts.map(({ id, message }) => (
          <p key={id} className="toast">
            {message}
          </p>
        ))}
    </div>
  );
}
