// A move changes about a tenth of a table's state, so between whole copies Redis is sent only what changed.
//
// An amendment is JSON. An object amends the members of an object or a list, by key or index. `[VALUE]` replaces
// what was there with an object or a list, and anything else replaces it as it stands.

/** After this many a document is written whole, which bounds the cost of loading it. Part of the stored format. */
export const MAX_AMENDMENTS = 16;

type Members = Record<string, unknown>;

const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null;

const replacement = (value: unknown) => (hasMembers(value) ? [value] : (value ?? null));

/** An amendment can add and change members. Only a replacement can say that one has gone. */
function losesMembers(before: Members, after: Members): boolean {
  if (Array.isArray(before)) return !Array.isArray(after) || after.length < before.length;
  if (Array.isArray(after)) return true;
  for (const key in before) if (after[key] === undefined && before[key] !== undefined) return true;
  return false;
}

/** Undefined if nothing has changed. The rules share what they leave unchanged, so little has to be compared. */
export function amendmentOf(before: unknown, after: unknown): unknown {
  if (Object.is(before, after)) return undefined;
  if (!hasMembers(before) || !hasMembers(after) || losesMembers(before, after)) return replacement(after);
  let changes: Members | undefined;
  for (const key of Array.isArray(after) ? after.keys() : Object.keys(after)) {
    const change = amendmentOf(before[key], after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  return changes;
}

/** Leaves `value` as it was, and shares with it what is unchanged. Throws if it amends members that aren't there. */
export function amend(value: unknown, amendment: unknown): unknown {
  if (Array.isArray(amendment)) return amendment[0];
  if (!hasMembers(amendment)) return amendment;
  if (!hasMembers(value)) throw new Error('An amendment does not fit its document');
  const amended = (Array.isArray(value) ? value.slice() : { ...value }) as Members;
  for (const key in amendment) amended[key] = amend(value[key], amendment[key]);
  return amended;
}

/** Throws if a text is damaged or missing. */
export const parseAmended = (wholeAndAmendments: (string | null)[]): unknown =>
  wholeAndAmendments.map((text): unknown => JSON.parse(text ?? '')).reduce(amend);
