/* eslint-disable lingui/no-unlocalized-strings -- This runs where there is no catalogue, and its strings are code. */

/** The first message to a worker. Each later one is a decision in JSON. */
export interface Loading {
  code: string;
  python: { loaderUrl: string; wasm: ArrayBuffer } | null;
}

/** The answer to each message, as JSON. A bot can forge it, so the page trusts none of it. */
export interface Reply {
  answer?: unknown;
  printed?: string;
  thrown?: { name: string; message: string; line: number };
  hasNoDecide?: boolean;
}

interface MicroPython {
  runPython(code: string): void;
  globals: { get(name: string): (text: string) => string };
}

/**
 * All that runs in a bot's worker besides the bot. It is sent there as text, since the sandbox can fetch nothing, and
 * so it may use nothing from outside itself.
 */
function serveBot(): void {
  const MAX_PRINTED = 2000;
  const MAX_MESSAGE = 500;
  const PYTHON_SIDE = `
import json
bot = {"__name__": "bot"}
def load(code):
    exec(compile(code, "bot.py", "exec"), bot)
    return "yes" if callable(bot.get("decide")) else ""
def ask(text):
    return json.dumps(bot["decide"](json.loads(text)))
`;
  const { parse, stringify } = JSON;
  // The bundler would rewrite a plain import().
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const importFrom = new Function('url', 'return import(url)') as <Module>(url: string) => Promise<Module>;

  const isStructure = (value: unknown): boolean => typeof value === 'object' && !(value instanceof Error);
  let printed = '';
  function print(...values: unknown[]): void {
    if (printed.length >= MAX_PRINTED) return;
    const shown = (value: unknown) => (isStructure(value) ? stringify(value) : String(value));
    printed = `${printed}${values.map(shown).join(' ')}\n`.slice(0, MAX_PRINTED);
  }
  for (const method of Object.keys(console)) Object.assign(console, { [method]: print });
  // Workers of its own would outlast a bot's time limit.
  Reflect.deleteProperty(self, 'Worker');

  async function loadJavaScript(code: string) {
    const source = encodeURIComponent(`${code}\n//# sourceURL=bot.js`);
    const { default: decide } = await importFrom<{ default: unknown }>(`data:text/javascript,${source}`);
    return typeof decide === 'function'
      ? (text: string): unknown => Reflect.apply(decide, null, [parse(text)])
      : null;
  }

  async function loadPython(code: string, { loaderUrl, wasm }: NonNullable<Loading['python']>) {
    const { loadMicroPython } = await importFrom<{
      loadMicroPython: (options: object) => Promise<MicroPython>;
    }>(loaderUrl);
    // Its loader knows no other way to get its WebAssembly than to fetch it.
    const fetch = self.fetch.bind(self);
    self.fetch = () =>
      Promise.resolve(new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } }));
    const python = await loadMicroPython({
      url: 'micropython.wasm',
      pystack: 16_384,
      stdout: print,
      stderr: print,
    });
    self.fetch = fetch;
    python.runPython(PYTHON_SIDE);
    const ask = python.globals.get('ask');
    return python.globals.get('load')(code) ? (text: string): unknown => parse(ask(text)) : null;
  }

  function describe(thrown: unknown): Reply['thrown'] {
    const { name, message, stack = '' } = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (name !== 'PythonError')
      return { name, message: message.slice(0, MAX_MESSAGE), line: Number(/bot\.js:(\d+)/.exec(stack)?.[1]) };
    // A traceback ends with the innermost call, and then with the error.
    const [, line, type = name, text = ''] =
      /(?:.*"bot\.py", line (\d+))?.*?\n(\w+):? ?(.*)$/s.exec(message.trim()) ?? [];
    return { name: type, message: text.slice(0, MAX_MESSAGE), line: Number(line) };
  }

  let decide: ((text: string) => unknown) | null = null;
  async function reply(asked: Loading | string): Promise<Reply> {
    if (typeof asked === 'string') return { answer: await decide?.(asked) };
    decide = await (asked.python ? loadPython(asked.code, asked.python) : loadJavaScript(asked.code));
    return { hasNoDecide: !decide };
  }

  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    if (!port) return;
    const send = (sent: Reply) => {
      port.postMessage(stringify({ ...sent, printed }));
      printed = '';
    };
    port.onmessage = ({ data }: MessageEvent<Loading | string>) =>
      void reply(data)
        .then(send)
        .catch((thrown: unknown) => send({ thrown: describe(thrown) }));
  };
}

export const WORKER_SCRIPT = `(${serveBot.toString()})()`;
