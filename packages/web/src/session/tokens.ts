// Where a tab keeps its log-in. The tab's own token is in sessionStorage; localStorage holds the token that
// new tabs start with, and a note from each open tab of which session it uses.

const OWN = 'baize.1.token';
const REMEMBERED = 'baize.1.remembered';
const TAB = 'baize.1.tab.';
/** A tab that crashed never takes its note back. */
const NOTE_LIFE_MS = 24 * 3_600_000;

const noteKey = TAB + crypto.getRandomValues(new Uint32Array(2)).join('-');

/** A browser may refuse storage. The log-in then lasts until the page is left. */
function ifAllowed<Value>(access: () => Value): Value | null {
  try {
    return access();
  } catch {
    return null;
  }
}

/** Enough to tell sessions apart, and too little to use one. */
const markOf = (token: string): string => token.slice(-6);

/** An empty entry is a tab that chose to be nobody, and must not take up the remembered log-in on a reload. */
export const loadToken = (): string | null =>
  ifAllowed(() => sessionStorage.getItem(OWN) ?? localStorage.getItem(REMEMBERED)) || null;

export const saveToken = (token: string | null): void =>
  void ifAllowed(() => sessionStorage.setItem(OWN, token ?? ''));

export const remembered = (): string | null => ifAllowed(() => localStorage.getItem(REMEMBERED));

export const remember = (token: string): void =>
  void ifAllowed(() => localStorage.setItem(REMEMBERED, token));

export function forget(token: string): void {
  if (remembered() === token) ifAllowed(() => localStorage.removeItem(REMEMBERED));
}

/** Tells the other tabs which session this one uses. A note, unlike a message, also speaks for a frozen tab. */
export function noteUse(token: string | null): void {
  ifAllowed(() => {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(TAB))) {
      const notedAt = Number.parseInt(localStorage.getItem(key) ?? '', 10);
      if (key === noteKey || !(Date.now() - notedAt < NOTE_LIFE_MS)) localStorage.removeItem(key);
    }
    if (token) localStorage.setItem(noteKey, `${Date.now()} ${markOf(token)}`);
  });
}

/** Duplicated tabs, and those that started from the remembered log-in, share one session. */
export const isUsedByAnotherTab = (token: string): boolean =>
  ifAllowed(() =>
    Object.keys(localStorage).some(
      (key) =>
        key.startsWith(TAB) && key !== noteKey && localStorage.getItem(key)?.endsWith(` ${markOf(token)}`),
    ),
  ) ?? false;
