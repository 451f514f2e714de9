import { useEffect, useEffectEvent, useState } from 'react';

const TYPING_PAUSE_MS = 200;

interface Props {
  label: string;
  initial?: string;
  onSearch: (text: string) => void;
}

/** Searches as one types, at each pause. */
export function SearchField({ label, initial = '', onSearch }: Props) {
  const [typed, setTyped] = useState(initial);
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      type="search"
      className="field staff-search"
      aria-label={label}
      placeholder={label}
      dir="auto"
      maxLength={80}
      spellCheck={false}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
