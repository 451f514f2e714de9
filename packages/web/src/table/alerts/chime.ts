/** How long a tab listens for others that want to sound the same turn. */
const BIDDING_MS = 120;
const MAX_REMEMBERED = 50;
const NOTES_HZ = [659.25, 987.77];

interface Bid {
  turn: string;
  ticket: number;
}

let audio: AudioContext | undefined;
const channel = new BroadcastChannel('baize.chime');
/** The lowest ticket heard of for each turn. Its holder is the one tab that sounds. */
const lowest = new Map<string, number>();

function note({ turn, ticket }: Bid): void {
  lowest.set(turn, Math.min(ticket, lowest.get(turn) ?? Infinity));
  for (const oldest of [...lowest.keys()].slice(0, -MAX_REMEMBERED)) lowest.delete(oldest);
}
channel.addEventListener('message', ({ data }: MessageEvent<Bid>) => note(data));

/** Browsers let a page make sound only once it has been touched. */
function wakeAudio(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** Readies the sound at the next touch, until the returned function is called. */
export function primeChime(): () => void {
  const stop = new AbortController();
  for (const type of ['click', 'keydown'])
    addEventListener(type, wakeAudio, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

function ring(context: AudioContext): void {
  NOTES_HZ.forEach((frequency, index) => {
    const at = context.currentTime + 0.11 * index;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, at, 0.005).setTargetAtTime(0, at + 0.03, 0.11);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.8);
  });
}

/** Sounds once for a turn, however many tabs call this. Web Locks would be simpler, but plain http has none. */
export function chime(turn: string): void {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  const context = audio;
  if (!context || lowest.has(turn)) return;
  const bid = { turn, ticket: Math.random() };
  note(bid);
  channel.postMessage(bid);
  setTimeout(() => lowest.get(turn) === bid.ticket && ring(context), BIDDING_MS);
}
