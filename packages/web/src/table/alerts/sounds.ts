// The table's sounds are made here, so that the page has none to fetch.
import { claim } from './claim.js';

let audio: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched. */
function wakeAudio(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** Readies the sound at the next touch, until the returned function is called. */
export function primeSound(): () => void {
  const stop = new AbortController();
  for (const type of ['click', 'keydown'])
    addEventListener(type, wakeAudio, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

interface Shape {
  /** Seconds between one note and the next, and that each takes to die away by two thirds. */
  gap: number;
  fade: number;
  gain: number;
}

function strike(
  context: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  shape: Shape,
) {
  const at = context.currentTime + delay;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(shape.gain, at, 0.003).setTargetAtTime(0, at + 0.015, shape.fade);
  output.connect(volume).connect(context.destination);
  source.start(at);
  source.stop(at + 0.02 + 7 * shape.fade);
}

const notes = (hertz: number[], shape: Shape) => (context: AudioContext) =>
  hertz.forEach((frequency, index) => {
    const tone = new OscillatorNode(context, { frequency });
    strike(context, tone, tone, index * shape.gap, shape);
  });

/** Short hisses around a pitch: low for a card that slides, and high for chips that click. */
const rustles = (hertz: number[], sharpness: number, shape: Shape) => (context: AudioContext) => {
  const buffer = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  hertz.forEach((frequency, index) => {
    const noise = new AudioBufferSourceNode(context, { buffer });
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: sharpness });
    strike(context, noise, noise.connect(filter), index * shape.gap, shape);
  });
};

const SOUNDS = {
  turn: notes([659, 988], { gap: 0.11, fade: 0.11, gain: 0.12 }),
  card: rustles([1800], 0.8, { gap: 0, fade: 0.025, gain: 0.07 }),
  chips: rustles([4200, 5200, 4600], 9, { gap: 0.045, fade: 0.01, gain: 0.35 }),
  win: notes([523, 659, 784], { gap: 0.09, fade: 0.12, gain: 0.06 }),
  bigPot: notes([523, 659, 784, 1047, 784, 1047], { gap: 0.1, fade: 0.16, gain: 0.07 }),
  knockout: notes([392, 330, 262, 196], { gap: 0.16, fade: 0.16, gain: 0.07 }),
};

export type Sound = keyof typeof SOUNDS;

export function play(sound: Sound): void {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (audio?.state === 'running') SOUNDS[sound](audio);
}

/** Sounds once for a turn, however many tabs call this. A tab that cannot make sound leaves it to the others. */
export async function chime(turn: string): Promise<void> {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (audio && (await claim(turn))) SOUNDS.turn(audio);
}
