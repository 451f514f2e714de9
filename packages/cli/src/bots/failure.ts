import { spawnSync } from 'node:child_process';

const FORMAT_BY_TEXT = new URL('./format-by-text.js', import.meta.url).href;
const CHECK_MS = 5000;

/** Node names the file and line of a module's syntax error, which may be in an import, only as it dies of it. */
export function placeOfSyntaxError(path: string): string {
  const hook = `import { register } from 'node:module'; register(${JSON.stringify(FORMAT_BY_TEXT)});`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(hook)}`, path];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: CHECK_MS });
  const [place] = /^(file:\/)?\/.*:\d+$/m.exec(stderr) ?? [];
  return place ? `\n    at ${place}` : '';
}
