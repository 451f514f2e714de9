/** Null if `read` throws, as it may on anything that is damaged or missing. */
export function attempt<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Null where stored text is missing, is not JSON, or is not what `isSound` expects. */
export const parseStored = <Value>(json: string | null, isSound: (value: Value) => boolean): Value | null =>
  attempt(() => {
    const value = JSON.parse(json ?? '') as Value;
    return isSound(value) ? value : null;
  });
