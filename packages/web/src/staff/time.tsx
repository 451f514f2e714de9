const FORMAT = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** Staff compare times with what they are told happened, so these are never "5 minutes ago". */
export function Time({ at }: { at: string }) {
  const date = new Date(at);
  return (
    <time className="staff-time" dateTime={at} title={date.toLocaleString()}>
      {FORMAT.format(date)}
    </time>
  );
}
