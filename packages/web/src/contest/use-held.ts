import { useState } from 'react';

/** A value as it was before `isHeld` became true. Standings would give a result away while its cards are being shown. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState(value);
  if (!isHeld && held !== value) setHeld(value);
  return isHeld ? held : value;
}
