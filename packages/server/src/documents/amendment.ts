// A move changes about a tenth of a table's state, so between whole copies Redis is sent only what changed.
//
// An amendment is JSON. An object amends the members of an object or a list, by key or index. `[VALUE]` replaces
// what was there with an object or a list, and anything else replaces it as it stands.

/** After this many a document is written whole, which bounds the cost of loading it. Part of the stored format. */
export const MAX_AMENDMENTS = 16;

type Members = Record<string, unknown>;

const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null;

const replacement = (value: unknown) => (hasMembers(value) ? [value] : (value ?? null));

// An amendment can add and change members. Only a replacement can say that one has gone.

function listAmendment(before: unknown[], after: unknown[]): unknown {
  if (after.length < before.length) return replacement(after);
  let changes: Members | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = amendmentOf(before[index], after[index]);
    if (change !== undefined) (changes ??= {})[index] = change;
  }
  return changes;
}

function objectAmendment(before: Members, after: Members): unknown {
  let changes: Members | undefined;
  let lost = 0;
  for (const key in before) if (before[key] !== undefined) lost += 1;
  for (const key in after) {
    const was = before[key];
    const is = after[key];
    if (was !== undefined && is !== undefined) lost -= 1;
    const change = amendmentOf(was, is);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  return lost > 0 ? replacement(after) : changes;
}

/** Undefined if nothing has changed. The rules share what they leave unchanged, so little has to be compared. */
export function amendmentOf(before: unknown, after: unknown): unknown {
  if (Object.is(before, after)) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return listAmendment(before, after);
  const areObjects =
    hasMembers(before) && hasMembers(after) && !Array.isArray(before) && !Array.isArray(after);
  return areObjects ? objectAmendment(before, after) : replacement(after);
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
