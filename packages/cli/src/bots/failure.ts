import { spawnSync } from 'node:child_process';

const OURS = new URL('../../../', import.meta.url).href;
const FORMAT_BY_TEXT = new URL('./format-by-text.js', import.meta.url).href;
const CHECK_MS = 5000;

/** What a module threw, and the places in the user's own code that it came through. */
export function withPlaces(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const places = (error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at .*(file:\/\/|[( ]\/)/.test(line) && !line.includes(OURS));
  return [error.name === 'Error' ? error.message : String(error), ...places].join('\n');
}

/** Node names the file and line of a module's syntax error, which may be in an import, only as it dies of it. */
export function placeOfSyntaxError(path: string): string {
  const hook = `import { register } from 'node:module'; register(${JSON.stringify(FORMAT_BY_TEXT)});`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(hook)}`, path];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: CHECK_MS });
  const [place] = /^(file:\/)?\/.*:\d+$/m.exec(stderr) ?? [];
  return place ? `\n    at ${place}` : '';
}
