import { i18n } from '../words/i18n.js';

// English is written in many places, each with its own order of day and month.
const locale = i18n.locale === 'en' ? undefined : i18n.locale;
const thisYear = new Intl.DateTimeFormat(locale, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});
const earlier = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });

/** A moment, in the reader's own time zone and habits. */
export function formatWhen(iso: string): string {
  const date = new Date(iso);
  return (date.getFullYear() === new Date().getFullYear() ? thisYear : earlier).format(date);
}
