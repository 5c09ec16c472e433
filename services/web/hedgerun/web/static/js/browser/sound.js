// A few soft notes, made on the spot.

import { load, save } from "./storage.js";

/** Each cue's notes, in hertz. */
const CUES = {
  step: [392],
  wall: [196],
  turn: [587, 880],
  hurry: [988, 988, 988],
  end: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => load("muted", false);
export const toggleMuted = () => save("muted", !isMuted());

/** Browsers allow sound only once it has been started from a tap or a key. */
export function unlockSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {keyof typeof CUES} cue */
export function sound(cue) {
  if (!audio && navigator.userActivation?.hasBeenActive) unlockSound();
  if (!audio || isMuted()) return;
  // Notes given to an interrupted context would all sound at once when it goes on.
  if (audio.state !== "running" && audio.currentTime > 0) return unlockSound();
  for (const [index, frequency] of CUES[cue].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
