import { playNote } from "@/components/ui/sounds";

export function playRewardChime(): void {
  playNote(7);
  playNote(12, { delayS: 0.1 });
}

/** Each step is a delay in seconds and a chord, in semitones above C5. */
const FANFARE: [number, number[]][] = [
  [0, [-5]],
  [0.13, [0]],
  [0.26, [4]],
  [0.39, [0, 7]],
  [0.65, [4]],
  [0.78, [-12, 0, 4, 7, 12]],
];

export function playFanfare(): void {
  for (const [delayS, chord] of FANFARE) {
    const lengthS = chord.length > 2 ? 1.6 : 0.4;
    for (const note of chord) playNote(note, { delayS, lengthS, volume: 0.09 });
  }
}
