// What runs beside a module, in its thread or in its context. A context has nothing of Node, so this imports nothing.

export type Decide = (decision: unknown) => unknown;
type ModuleReply = { answer?: unknown; failure?: string };
/** A well-formed move, or else the text of a `ModuleReply`, which takes longer to write and read. */
export type Reply = { move: string; amount: number | undefined } | string;

const OURS = import.meta.url.replace(/([^/]*\/){3}[^/]*$/, '');

/** What a module threw, and the places in the user's own code that it came through. */
export function withPlaces(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const places = (error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at .*(file:\/\/|[( ]\/)/.test(line) && !line.includes(OURS));
  return [error.name === 'Error' ? error.message : String(error), ...places].join('\n');
}

/** Makes `Math.random` the Small Fast Counting generator, whose state is the first 32 of these hex digits. */
export function seedRandom(seed: string): void {
  const word = (index: number) => parseInt(seed.slice(8 * index, 8 * index + 8), 16) | 0;
  let [a, b, c, count] = [word(0), word(1), word(2), word(3)];
  Math.random = () => {
    const drawn = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };
}

export function decideOf(loaded: { default?: { default?: unknown } | null }): Decide {
  // A module that was compiled to CommonJS has its default export one level down.
  const decide = loaded.default?.default ?? loaded.default;
  if (typeof decide === 'function') return decide as Decide;
  throw new Error(
    'Its default export is not a function. Write: export default function decide(decision) { ... }',
  );
}

/** JSON would lose what is wrong with NaN. */
const keepingNaN = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;

function replyWith(answer: unknown): Reply {
  const { move, amount } = (answer ?? {}) as { move?: unknown; amount?: unknown };
  const isWhole = typeof amount === 'number' && amount % 1 === 0;
  if (typeof move === 'string' && (isWhole || amount === undefined)) return { move, amount };
  return JSON.stringify({ answer }, keepingNaN);
}

/** Puts a decision to a module, and sends what came of it. */
export async function ask(decide: Decide, decision: unknown, send: (reply: Reply) => void): Promise<void> {
  try {
    send(replyWith(await decide(decision)));
  } catch (error) {
    send(JSON.stringify({ failure: withPlaces(error) }));
  }
}

export function answerIn(reply: Reply): unknown {
  // An object of the module's context could inherit a `then`, which would be called with functions from out here.
  if (typeof reply !== 'string') return { move: reply.move, amount: reply.amount };
  const { answer, failure } = JSON.parse(reply) as ModuleReply;
  if (failure !== undefined) throw new Error(failure);
  return answer;
}
