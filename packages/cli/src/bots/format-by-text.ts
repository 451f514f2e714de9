// A hook for Node's loader. A bot is often saved under a package.json that was not written for it.
import { readFileSync } from 'node:fs';
import type { LoadHook } from 'node:module';
import { compileFunction } from 'node:vm';

export function isCommonJs(source: string): boolean {
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}

export const load: LoadHook = (url, context, next) => {
  if (!/^file:.*\.js$/.test(url) || url.includes('/node_modules/')) return next(url, context);
  const source = readFileSync(new URL(url), 'utf8');
  return { format: isCommonJs(source) ? 'commonjs' : 'module', source, shortCircuit: true };
};
