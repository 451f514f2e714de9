import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { constants, createContext, runInContext, Script, SourceTextModule } from 'node:vm';
import { type ContextBot, decisionOf } from '@baize/rules';
import type * as ContextSide from './context-side.js';
import { isCommonJs } from './format-by-text.js';
import { answerIn } from './module-side.js';

/** Why a module cannot go on in a context: it only needs a thread, or it may act on the world outside. */
export type Need = 'thread' | 'outside';

export interface Watch {
  /** Runs a module's own code, which may never return. */
  guarded<Result>(work: () => Result): Result;
  leave(need: Need): never;
}

const OUR_FOLDER = new URL('./', import.meta.url).href;
const GLOBALS_THAT_ACT = ['process', 'global', 'fetch', 'WebSocket', 'BroadcastChannel', 'localStorage'];
/** A bare context has these too, but its console is silent, and the others work later, between decisions. */
const GLOBALS_TO_HIDE = ['console', 'WebAssembly', 'Atomics', 'FinalizationRegistry'];
const BARE_GLOBALS = runInContext('Object.getOwnPropertyNames(globalThis)', createContext()) as string[];
const MISSING = Object.getOwnPropertyNames(globalThis)
  .filter((name) => !BARE_GLOBALS.includes(name))
  .concat(GLOBALS_TO_HIDE);
/** A context's promises have their turn whenever a script has run in it. */
const SETTLE = new Script('');
/** Strict, so that a module cannot reach its arguments through the stack. */
const DECISION_OF = new Script(`'use strict'; (${decisionOf.toString()})`);
/** A module that is seen to print gets its thread at once, which spares starting the simulation again. */
const PRINTS = /^(?!\s*(\/\/|\*)).*\bconsole\./m;

/** A file as the text of an ES module, or null if only Node's own loader can run it. */
function sourceOf(file: string): string | null {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  if (file.endsWith('.json')) return `export default JSON.parse(${JSON.stringify(text)});`;
  return file.endsWith('.mjs') || (file.endsWith('.js') && !isCommonJs(text)) ? text : null;
}

/**
 * A copy of a module in a context of its own in this thread, with its own globals and its own copy of each import.
 * Gives null if it is better off in a thread, which is also where a failure to load is put into words.
 */
export async function startInContext(
  path: string,
  randomSeed: string,
  watch: Watch,
): Promise<ContextBot | null> {
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  const modules = new Map<string, SourceTextModule>();
  const ownSources: string[] = [];

  function moduleAt(url: string, type?: string): SourceTextModule {
    if (!url.startsWith('file:') || url.endsWith('.json') !== (type === 'json')) watch.leave('outside');
    const known = modules.get(url);
    if (known) return known;
    const source = sourceOf(fileURLToPath(url)) ?? watch.leave('outside');
    if (!url.includes('/node_modules/')) ownSources.push(source);
    const module = new SourceTextModule(source, {
      context,
      identifier: url,
      initializeImportMeta: (meta) =>
        url.startsWith(OUR_FOLDER) ? Object.assign(meta, { url }) : watch.leave('outside'),
      importModuleDynamically: () => watch.leave('outside'),
    });
    modules.set(url, module);
    return module;
  }

  async function linked(location: URL): Promise<SourceTextModule> {
    const module = moduleAt(import.meta.resolve(location.href));
    await module.link((specifier, { identifier }, { attributes }) =>
      moduleAt(import.meta.resolve(specifier, identifier), attributes.type),
    );
    return module;
  }

  const ours = await linked(new URL('context-side.js', OUR_FOLDER));
  void ours.evaluate();
  const { prepare, adopt, put, lastReply } = ours.namespace as typeof ContextSide;
  prepare(randomSeed, MISSING, (name) => watch.leave(GLOBALS_THAT_ACT.includes(name) ? 'outside' : 'thread'));

  const decisionThere = DECISION_OF.runInContext(context) as typeof decisionOf;

  const theirs = await linked(pathToFileURL(path)).catch(() => null);
  if (!theirs || ownSources.some((source) => PRINTS.test(source))) return null;
  const isLoaded = watch.guarded(() => {
    theirs.evaluate().catch(() => undefined);
    SETTLE.runInContext(context);
    return theirs.status === 'evaluated' && adopt(theirs.namespace);
  });
  if (!isLoaded) return null;

  return {
    decisionOf: (turn, finished) => watch.guarded(() => decisionThere(turn, finished)),
    decide(decision) {
      const reply = watch.guarded(() => {
        put(decision);
        SETTLE.runInContext(context);
        return lastReply();
      });
      return reply === undefined ? watch.leave('thread') : answerIn(reply);
    },
    stop() {},
  };
}
