import { I18n, type MessageDescriptor, type MessageOptions } from '@lingui/core';
import { directionOf, pageLanguage, pageMessages } from './languages.js';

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

// Every module with words in it imports this one, and so waits here.
const messages = await pageMessages;
if (messages) {
  // Cards and codes have Latin digits in every language, so amounts do too.
  i18n.loadAndActivate({
    locale: new Intl.Locale(pageLanguage, { numberingSystem: 'latn' }).toString(),
    messages,
  });
  Object.assign(document.documentElement, { lang: pageLanguage, dir: directionOf(pageLanguage) });
}
