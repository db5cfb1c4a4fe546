/** Sounds, synthesised so that there is nothing to download. */

import { settings } from "./settings.ts";

let audio: AudioContext | undefined;
let touched = false;

// Safari starts audio only inside a gesture, and stops it again whenever the phone locks.
function unlock() {
  touched = true;
  if (!settings().sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, unlock, true);

function sound(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  length: number,
  volume: number,
) {
  const start = audio!.currentTime + delay;
  const envelope = audio!.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + Math.min(0.02, length / 12));
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio!.destination);
  source.start(start);
  source.stop(start + length);
}

function chime(pitches: number[], gap: number, length = 0.5, volume = 0.14) {
  pitches.forEach((frequency, index) => {
    const note = new OscillatorNode(audio!, { frequency, type: "triangle" });
    sound(note, note, index * gap, length, volume);
  });
}

let hiss: AudioBuffer | undefined;

function whiteNoise(): AudioBuffer {
  const buffer = audio!.createBuffer(1, 8000, audio!.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
  return buffer;
}

/** Filtered noise, which is what card on cloth sounds like. */
function rustle(frequency: number, length: number, delay = 0, volume = 0.5) {
  const noise = new AudioBufferSourceNode(audio!, { buffer: hiss ??= whiteNoise(), loop: true });
  const filter = new BiquadFilterNode(audio!, { type: "bandpass", frequency });
  sound(noise, noise.connect(filter), delay, length, volume);
}

const SOUNDS = {
  card: () => rustle(1900, 0.09),
  deal: () => [...Array(10).keys()].forEach((card) => rustle(2600, 0.06, card * 0.055, 0.3)),
  sweep: () => rustle(900, 0.4, 0, 0.3),
  knock: () => chime([190, 170], 0.09, 0.09, 0.25),
  bid: () => chime([520], 0, 0.16),
  turn: () => chime([659, 988], 0.11),
  refused: () => chime([200, 150], 0.08, 0.14),
  surprise: () => chime([784, 622, 523, 392], 0.08),
  score: () => chime([392, 523, 659], 0.1),
  win: () => chime([523, 659, 784, 1047, 1319], 0.12, 0.9),
};

export type Sound = keyof typeof SOUNDS;

export function playSound(name: Sound) {
  if (settings().sound && audio?.state === "running") SOUNDS[name]();
}

export function buzz() {
  // Before the first gesture, a browser refuses and complains.
  if (touched && settings().buzz) navigator.vibrate?.(60);
}
