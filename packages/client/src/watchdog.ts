import { probe } from './probe.js';

const PULSES_BEFORE_GIVING_UP = 2.5;
/** How late a pulse is before the socket is asked, and how far its answer may trail one over HTTP. */
const MARGIN_MS = 180;
/** A socket that works has usually answered by then, which spares the room an HTTP request. */
const HEAD_START_MS = 100;
const PROBE_PAUSE_MS = 500;

interface Watched {
  origin: string;
  pulseMs: number;
  silentMs(): number;
  /** Sends something that the server answers at once. */
  ping(): void;
  onDead(isRoomThere: boolean): void;
}

/**
 * Notices a socket that has died without closing. Silence alone may be a slow network, and is borne for a while; but
 * once the room answers over HTTP and not over the socket, there is nothing to wait for. Returns a function that stops it.
 */
export function watchSocket(watched: Watched): () => void {
  const { origin, pulseMs } = watched;
  const overdueMs = pulseMs + MARGIN_MS;
  let timer: ReturnType<typeof setTimeout>;
  let stopProbe: (() => void) | undefined;
  const stop = () => {
    clearTimeout(timer);
    stopProbe?.();
    stopProbe = undefined;
  };
  const ifStillSilent = (delayMs: number, action: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(() => (watched.silentMs() < overdueMs ? listen() : action()), delayMs);
  };

  function listen(): void {
    stop();
    ifStillSilent(overdueMs - Math.max(0, watched.silentMs()), () => {
      watched.ping();
      ifStillSilent(HEAD_START_MS, doubt);
    });
  }

  function doubt(): void {
    if (watched.silentMs() > PULSES_BEFORE_GIVING_UP * pulseMs) return watched.onDead(false);
    ifStillSilent(MARGIN_MS, doubt);
    stopProbe ??= probe(origin, {
      onAnswer: (tookMs) =>
        ifStillSilent(MARGIN_MS + Math.min(tookMs, MARGIN_MS), () => watched.onDead(true)),
      onFailure: () => PROBE_PAUSE_MS,
    });
  }

  listen();
  return stop;
}
