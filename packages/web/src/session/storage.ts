/** A browser may refuse storage. The log-in then lasts until the page is left. */
export function ifAllowed<Value>(access: () => Value): Value | null {
  try {
    return access();
  } catch {
    return null;
  }
}
