import { claim } from './claim.js';

const NOTES_HZ = [659.25, 987.77];

let audio: AudioContext | undefined;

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

/** Sounds once for a turn, however many tabs call this. A tab that cannot make sound leaves it to the others. */
export async function chime(turn: string): Promise<void> {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (audio && (await claim(turn))) ring(audio);
}
