import { I18n, type MessageDescriptor, type MessageOptions } from '@lingui/core';
import { catalogues, directionOf, wantedLanguage } from './languages.js';

type Values = Record<string, unknown>;

export const mapText = (values: Values | undefined, change: (text: string) => string): Values =>
  Object.fromEntries(
    Object.entries(values ?? {}).map(([name, value]) => [
      name,
      typeof value === 'string' ? change(value) : value,
    ]),
  );

/** Lingui decodes escapes in the finished sentence, so one that somebody typed into a name is escaped once more. */
const keepBackslashes = (values: Values | undefined) =>
  mapText(values, (text) => text.replaceAll('\\', '\\x5c'));

class PageI18n extends I18n {
  override _(id: MessageDescriptor | string, values?: Values, options?: MessageOptions): string {
    if (typeof id === 'string') return super._(id, keepBackslashes(values), options);
    return super._({ ...id, values: keepBackslashes(id.values ?? values) });
  }
}

/** What `t` and `plural` call. English needs no catalogue: see tooling/messages-preset.js. */
export const i18n = new PageI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(
  (compiled) => JSON.parse(compiled) as string[],
);

async function activate(language: string): Promise<void> {
  // A catalogue that cannot be fetched leaves the page in English.
  const messages = await catalogues
    .get(language)?.()
    .catch(() => null);
  if (!messages) return;
  // Cards and codes have Latin digits in every language, so amounts do too.
  i18n.loadAndActivate({
    locale: new Intl.Locale(language, { numberingSystem: 'latn' }).toString(),
    messages,
  });
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}

// Every module with words in it imports this one, and so waits here.
await activate(wantedLanguage());
