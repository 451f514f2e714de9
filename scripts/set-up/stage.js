import { chmodSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { inRoot, readJson, workspaces } from './checkout.js';

const SCOPE = '@baize/';
const SHEBANG = '#!/usr/bin/env node\n';

/**
 * Private workspaces don't survive `npm pack`, so the package is the root alone. It holds each workspace's
 * build at dist/NAME/dist, as far apart as in the checkout, importing the others by relative path.
 */
export async function stage() {
  const { default: typescript } = await import('typescript');
  for (const name of workspaces()) {
    const folder = inRoot('dist', name, 'dist');
    cpSync(inRoot('packages', name, 'dist'), folder, { recursive: true });
    if (name === 'web') continue;
    for (const file of readdirSync(folder, { recursive: true })) {
      if (/\.(js|d\.ts)$/.test(file)) relink(join(folder, file), typescript);
    }
  }

  const bin = inRoot(readJson('package.json').bin.baize);
  writeFileSync(bin, SHEBANG + readFileSync(bin, 'utf8').replace(/^#!.*\n/, ''));
  chmodSync(bin, 0o755);
}

function relink(path, typescript) {
  let text = readFileSync(path, 'utf8');
  if (!text.includes(SCOPE)) return;
  // From the end, so that each edit leaves the positions before it as they were.
  for (const { fileName, pos } of typescript.preProcessFile(text).importedFiles.reverse()) {
    if (!fileName.startsWith(SCOPE)) continue;
    const target = inRoot('dist', fileName.slice(SCOPE.length), 'dist', 'index.js');
    const start = text.indexOf(fileName, pos);
    const specifier = relative(dirname(path), target).replaceAll(sep, '/');
    text = text.slice(0, start) + specifier + text.slice(start + fileName.length);
  }
  writeFileSync(path, text);
}
