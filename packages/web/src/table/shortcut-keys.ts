type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/**
 * The names that a key press may go by, the likeliest first. A key is what it types; but where a keyboard has no
 * Latin letters, or its digits need Shift, it is also what is in that place on an English one.
 */
export function namesOf({ key, code, shiftKey }: Press): string[] {
  const typed = key.normalize('NFKC').toLowerCase().replace('\u061f', '?');
  // Hebrew has a slash in the place of Q, and Greek a semicolon.
  const isForeign = (code === 'KeyQ' && /^[/;]$/.test(typed)) || !/^[ -~]+$|^\p{Script=Latin}/u.test(typed);
  const letter = !isForeign ? undefined : /^Key(\w)$/.exec(code)?.[1];
  const digit = shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  return [typed, letter?.toLowerCase(), digit].filter((name) => name !== undefined);
}
