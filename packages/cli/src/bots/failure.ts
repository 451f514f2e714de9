const OURS = new URL('../../../', import.meta.url).href;

/** What a module threw, and the places in the user's own code that it came through. */
export function withPlaces(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const places = (error.stack ?? '')
    .split('\n')
    // Node puts the file and line of a syntax error above the message.
    .map((line, index) => (index === 0 && /^(file:\/\/|\/).*:\d+$/.test(line) ? `    at ${line}` : line))
    .filter((line) => /^\s+at .*(file:\/\/|[( ]\/)|^\s+at \//.test(line) && !line.includes(OURS));
  return [error.name === 'Error' ? error.message : String(error), ...places].join('\n');
}
