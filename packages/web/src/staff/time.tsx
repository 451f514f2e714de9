import { i18n } from '../words/i18n.js';

const FORMAT = new Intl.DateTimeFormat(i18n.locale, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** Staff compare times with what they are told happened, so these are never "5 minutes ago". */
export function Time({ at }: { at: string }) {
  const date = new Date(at);
  return (
    <time className="staff-time" dateTime={at} title={date.toLocaleString(i18n.locale)}>
      {FORMAT.format(date)}
    </time>
  );
}
