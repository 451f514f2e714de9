const TIMEOUT_MS = 5000;
/** A request that hangs holds up no other, and a browser's six connections to a host are never all in use. */
const NEXT_WHILE_WAITING_MS = 1250;
/** What a proxy says when there is no room behind it. Any other answer shows that the way is open. */
const GATEWAY_ERRORS = [502, 503, 504];

/** Whether anything answers at this address. */
export async function answers(address: string, signal: AbortSignal): Promise<boolean> {
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  signal.addEventListener('abort', giveUp);
  try {
    // Without credentials a browser takes a connection of another pool than the page's, which may all be dead.
    const options = { cache: 'no-store', credentials: 'omit', redirect: 'manual' } as const;
    const response = await fetch(address, { ...options, signal: patience.signal });
    await response.arrayBuffer();
    return !GATEWAY_ERRORS.includes(response.status);
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
  }
}

interface Listeners {
  onAnswer(tookMs: number): void;
  /** Gives the pause before the next request. */
  onFailure(): number;
}

/** Asks a room over HTTP until it answers, or until the returned function is called. */
export function probe(origin: string, listeners: Listeners): () => void {
  const done = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;
  const stop = () => {
    clearTimeout(timer);
    done.abort();
  };
  const askIn = (delayMs: number) => {
    clearTimeout(timer);
    if (!done.signal.aborted) timer = setTimeout(() => void ask(), delayMs);
  };
  const ask = async () => {
    const [number, askedAt] = [++latest, Date.now()];
    askIn(NEXT_WHILE_WAITING_MS);
    const isThere = await answers(`${origin}/healthz`, done.signal);
    if (done.signal.aborted) return;
    if (isThere) {
      stop();
      return listeners.onAnswer(Date.now() - askedAt);
    }
    const pauseMs = listeners.onFailure();
    if (number === latest) askIn(pauseMs);
  };
  void ask();
  return stop;
}
