// The languages are English and whatever lies in locales/. A person's own choice comes before their browser's.
import type { Messages } from '@lingui/core';

const CHOICE_KEY = 'baize.language';
const RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa)$/;

/** Only Vite can load a catalogue, so under jest there are none. */
const files = import.meta.env ? import.meta.glob<Messages>('../../locales/*.po', { import: 'default' }) : {};

export const catalogues = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.po$/g, ''), load]),
);

export const LANGUAGES = ['en', ...catalogues.keys()];

/** A browser may refuse storage, or list a language that is none. */
function attempt<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

const maximized = (tag: string) => attempt(() => new Intl.Locale(tag).maximize());

/** The first wanted language that is offered in the same script: any Portuguese will do, but not any Chinese. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    const locale = maximized(tag);
    const isSame = (other: Intl.Locale | null) =>
      other?.language === locale?.language && other?.script === locale?.script;
    const match = offered.includes(tag) ? tag : offered.find((each) => isSame(maximized(each)));
    if (match) return match;
  }
  return 'en';
}

export const directionOf = (language: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(maximized(language)?.script ?? '') ? 'rtl' : 'ltr';

/** Null while the page follows the browser. */
const chosenLanguage = (): string | null => attempt(() => localStorage.getItem(CHOICE_KEY));

function wantedLanguage(): string {
  if (catalogues.size === 0) return 'en';
  return bestLanguage([chosenLanguage() ?? [], navigator.languages].flat(), LANGUAGES);
}

export const pageLanguage = wantedLanguage();

/**
 * This file is a script of its own, which runs first, so the catalogue comes beside the page's code. One that cannot
 * be fetched leaves the page in English.
 */
export const pageMessages = catalogues
  .get(pageLanguage)?.()
  .catch(() => null);

/** Words are looked up as modules load, so the page starts again. Its session and its seats are kept. */
export function chooseLanguage(language: string): void {
  const isBrowsersOwn = language === bestLanguage(navigator.languages, LANGUAGES);
  attempt(() =>
    isBrowsersOwn ? localStorage.removeItem(CHOICE_KEY) : localStorage.setItem(CHOICE_KEY, language),
  );
  location.reload();
}
