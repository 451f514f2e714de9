import type { SavedBot } from '@baize/protocol';
import wasmUrl from '@micropython/micropython-webassembly-pyscript/micropython.wasm?url';
import type { Loading } from './worker.js';

export interface Program {
  language: SavedBot['language'];
  code: string;
}

async function fetchPython(): Promise<Loading['python']> {
  const [loader, response] = await Promise.all([
    import('@micropython/micropython-webassembly-pyscript/micropython.mjs?raw'),
    fetch(wasmUrl),
  ]);
  if (!response.ok) throw new Error(`MicroPython was answered with status ${response.status}.`);
  return {
    loaderUrl: `data:text/javascript,${encodeURIComponent(loader.default)}`,
    wasm: await response.arrayBuffer(),
  };
}

let python: Loading['python'] = null;

/** What a worker needs to load a program. MicroPython is fetched only for one in Python. */
export async function loadingOf({ language, code }: Program): Promise<Loading> {
  return { code, python: language === 'python' ? (python ??= await fetchPython()) : null };
}

/** A browser doesn't say where a module's syntax is wrong, so a parser is asked. Null if that finds nothing. */
export async function syntaxErrorIn(code: string): Promise<{ message: string; line: number } | null> {
  const { parse } = await import('acorn');
  try {
    parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    return null;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    return { message: message.replace(/ \(\d+:\d+\)$/, ''), line: loc.line };
  }
}
