// Short sounds, made in the browser. The pupil can mute them, and so can their teacher.

import { forget, store, stored } from "./storage";

const MUTED = "muted";
// Each note is its semitones above middle A, and when it starts, in seconds.
const TUNES = {
  hit: [
    [-17, 0],
    [3, 0.06],
    [10, 0.14],
  ],
  miss: [
    [-2, 0],
    [0, 0.14],
  ],
  win: [
    [3, 0],
    [7, 0.12],
    [10, 0.24],
    [15, 0.36],
    [10, 0.52],
    [15, 0.62],
  ],
} as const;

export const sound = {
  /** By the teacher. */
  allowed: true,
  /** The teacher has chosen that this pupil is read to. */
  aloud: false,
  get muted() {
    return !!stored(MUTED);
  },
  set muted(muted: boolean) {
    if (muted) store(MUTED, "true");
    else forget(MUTED);
  },
};

let speaker: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  // A browser makes no sound for a page that nobody has touched, and complains if asked to.
  if (!sound.allowed || sound.muted || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  for (const [semitones, after] of TUNES[name]) {
    const start = speaker.currentTime + after;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(speaker);
    volume.gain
      .setValueAtTime(name === "miss" ? 0.06 : 0.16, start)
      .exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}
