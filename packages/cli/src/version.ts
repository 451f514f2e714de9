import { existsSync, readFileSync } from 'node:fs';

/** The version in the nearest package.json named baize: a checkout and an installed copy nest this file differently. */
export function packageVersion(): string {
  for (let folder = new URL('./', import.meta.url); ; folder = new URL('../', folder)) {
    const file = new URL('package.json', folder);
    const { name, version } = JSON.parse(existsSync(file) ? readFileSync(file, 'utf8') : '{}') as Record<
      string,
      string
    >;
    if (name === 'baize' && version) return version;
    if (new URL('../', folder).href === folder.href) return 'unknown';
  }
}
