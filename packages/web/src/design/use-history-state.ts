import { useState } from 'react';

const stored = () => (history.state ?? {}) as Record<string, unknown>;

/** State that belongs to this entry in the browser's history, so that Back and a reload find it as it was left. */
export function useHistoryState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (stored()[name] ?? initial) as Value);
  const set = (next: Value) => {
    history.replaceState({ ...stored(), [name]: next }, '');
    setValue(next);
  };
  return [value, set];
}
