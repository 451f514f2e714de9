/** The day as `YYYY-MM-DD`, by the machine's own clock and time zone. */
export const localDay = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
