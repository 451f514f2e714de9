// A move changes about a tenth of a table's state, so between whole copies Redis is sent only what changed.
//
// An amendment is JSON. An object amends the members of an object or a list, by key or index. `[VALUE]` replaces
// what was there with an object or a list, and anything else replaces it as it stands.

/** After this many the table is written whole, which bounds the cost of loading it. Part of the stored format. */
export const MAX_AMENDMENTS = 16;

type Members = Record<string, unknown>;

const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null;

function replacement(value: unknown): string {
  if (typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value))) return `${value}`;
  return hasMembers(value) ? `[${JSON.stringify(value)}]` : (JSON.stringify(value) ?? 'null');
}

/** Adds a member to an object's JSON, which is left open. */
const withMember = (json: string, key: string, value: string) =>
  json + (json ? ',"' : '{"') + key + '":' + value;

/** Null where a member has gone, which only a replacement can say. */
function changedItems(before: unknown[], after: unknown[]): string | null {
  if (after.length < before.length) return null;
  let changes = '';
  for (let index = 0; index < after.length; index++) {
    if (Object.is(before[index], after[index])) continue;
    const change = amendmentOf(before[index], after[index]);
    if (change) changes = withMember(changes, `${index}`, change);
  }
  return changes;
}

/** Pairs the fields by their order, which is quicker than by name. Another order counts as a member gone. */
function changedFields(before: Members, after: Members): string | null {
  const keys = Object.keys(before);
  const values = Object.values(before);
  let paired = 0;
  let changes = '';
  for (const key in after) {
    const old = key === keys[paired] ? values[paired++] : undefined;
    const value = after[key];
    // Unlike `===`, this need not fetch a shared value from memory to rule out NaN.
    if (Object.is(old, value)) continue;
    if (value === undefined || !isPlainKey(key)) return null;
    const change = amendmentOf(old, value);
    if (change) changes = withMember(changes, key, change);
  }
  return paired === keys.length ? changes : null;
}

/** One that needs no escaping, and is not `__proto__`. A regular expression is slower. */
function isPlainKey(key: string): boolean {
  for (let at = 0; at < key.length; at++) {
    const letter = key.charAt(at);
    if (letter < '0' || letter > 'z' || letter === '\\' || letter === '_') return false;
  }
  return true;
}

/** Empty if nothing has changed. The rules share what they leave unchanged, so little has to be compared. */
export function amendmentOf(before: unknown, after: unknown): string {
  if (Object.is(before, after)) return '';
  if (!hasMembers(before) || !hasMembers(after) || Array.isArray(before) !== Array.isArray(after))
    return replacement(after);
  const changes =
    Array.isArray(before) && Array.isArray(after)
      ? changedItems(before, after)
      : changedFields(before, after);
  return changes === null ? replacement(after) : changes && changes + '}';
}

/**
 * Applies a parsed amendment in place, but for what `value` shares with `original`, which is copied first.
 * Throws if it amends members that aren't there.
 */
export function amend(value: unknown, amendment: unknown, original?: unknown): unknown {
  if (Array.isArray(amendment)) return amendment[0];
  if (!hasMembers(amendment)) return amendment;
  if (!hasMembers(value)) throw new Error('An amendment does not fit its table');
  const originals = hasMembers(original) ? original : undefined;
  if (Array.isArray(value)) {
    // Counting is much quicker than listing an object's numeric keys.
    const items: unknown[] = value === original ? value.slice() : value;
    for (let index = 0; index < items.length || index in amendment; index++)
      if (index in amendment) items[index] = amend(items[index], amendment[index], originals?.[index]);
    return items;
  }
  const fields = value === original ? { ...value } : value;
  for (const key in amendment) {
    const change = amendment[key];
    fields[key] = hasMembers(change)
      ? amend(Object.hasOwn(fields, key) ? fields[key] : undefined, change, originals?.[key])
      : change;
  }
  return fields;
}

/** Throws if a text is damaged or missing. */
export const parseAmended = (wholeAndAmendments: (string | null)[]): unknown =>
  wholeAndAmendments
    .map((text): unknown => JSON.parse(text ?? ''))
    .reduce((value, amendment) => amend(value, amendment));
