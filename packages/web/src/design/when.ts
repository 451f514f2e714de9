const thisYear = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});
const earlier = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** A moment, in the reader's own time zone and habits. */
export function formatWhen(iso: string): string {
  const date = new Date(iso);
  return (date.getFullYear() === new Date().getFullYear() ? thisYear : earlier).format(date);
}
