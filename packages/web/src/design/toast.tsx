import { create } from 'zustand';
import './toast.css';

const SHOWN_MS = 5000;
const MAX_TOASTS = 3;

const useToasts = create<{ id: number; message: string }[]>(() => []);
let lastId = 0;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : 'Something went wrong.';

/** Shows and announces a sentence for a few seconds. */
export function toast(message: string): void {
  const id = ++lastId;
  const others = useToasts.getState().filter((shown) => shown.message !== message);
  useToasts.setState([...others, { id, message }].slice(-MAX_TOASTS), true);
  setTimeout(() => useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true), SHOWN_MS);
}

export const toastError = (error: unknown): void => toast(messageOf(error));

export function Toasts() {
  return (
    <div className="toasts" role="status" aria-atomic="false">
      {useToasts().map(({ id, message }) => (
        <p key={id} className="toast">
          {message}
        </p>
      ))}
    </div>
  );
}
