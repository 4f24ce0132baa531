import { useSyncExternalStore } from "react";
import type { Rarity } from "@/lib/platform/base/rarity";

// The sounds are synthesised, so there is no file to load. They are off until the player turns them
// on.

const SOUND_COOKIE = "classeur.sound";

/** Semitones above C5. */
const CHIMES: Record<Rarity, number[]> = {
  COMMON: [0],
  RARE: [0, 7],
  EPIC: [0, 4, 7, 12],
  LEGENDARY: [0, 4, 7, 12, 16, 19, 24],
};

let audio: AudioContext | undefined;

const isOn = () => document.cookie.includes(`${SOUND_COOKIE}=on`);

function subscribe(onChange: () => void) {
  addEventListener(SOUND_COOKIE, onChange);
  return () => removeEventListener(SOUND_COOKIE, onChange);
}

export function useSoundSetting(): [isOn: boolean, toggle: () => void] {
  function toggle() {
    document.cookie = `${SOUND_COOKIE}=${isOn() ? "off" : "on"}; path=/; max-age=31536000; samesite=lax`;
    dispatchEvent(new Event(SOUND_COOKIE));
    playChime("COMMON");
  }
  return [useSyncExternalStore(subscribe, isOn, () => false), toggle];
}

function play(
  build: (context: AudioContext) => AudioScheduledSourceNode,
  delayS: number,
  lengthS: number,
) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  const start = audio.currentTime + delayS;
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + lengthS);
  const source = build(audio);
  source.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + lengthS);
}

export function playChime(rarity: Rarity): void {
  for (const [index, semitones] of CHIMES[rarity].entries()) {
    const frequency = 523.25 * 2 ** (semitones / 12);
    play(
      (context) => new OscillatorNode(context, { type: "triangle", frequency }),
      index * 0.07,
      0.5,
    );
  }
}

export function playTear(): void {
  play(
    (context) => {
      const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      buffer.copyToChannel(
        new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
        0,
      );
      return new AudioBufferSourceNode(context, { buffer });
    },
    0,
    0.45,
  );
}
