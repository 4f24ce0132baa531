import { useSyncExternalStore } from "react";

// The sounds are synthesised, so there is no file to load. They are off until the player turns them
// on.

const SOUND_COOKIE = "classeur.sound";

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
    playNote(0);
  }
  return [useSyncExternalStore(subscribe, isOn, () => false), toggle];
}

interface Envelope {
  delayS?: number;
  lengthS?: number;
  /** How long the sound takes to reach its full volume. */
  attackS?: number;
  volume?: number;
}

/** Plays the source that `connect` builds and plugs into `output`, unless sound is off. */
function play(
  { delayS = 0, lengthS = 0.5, attackS = 0.005, volume = 0.12 }: Envelope,
  connect: (output: AudioNode, startS: number, endS: number) => AudioScheduledSourceNode,
) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  // A context that was made before the player touched the page starts suspended. Sounds given to it
  // would pile up, and all play at the first touch.
  if (audio.state === "suspended") {
    if (navigator.userActivation?.hasBeenActive === false) return;
    void audio.resume();
  }
  const startS = audio.currentTime + delayS;
  const endS = startS + lengthS;
  const output = new GainNode(audio);
  output.gain
    .setValueAtTime(0, startS)
    .linearRampToValueAtTime(volume, startS + attackS)
    .exponentialRampToValueAtTime(0.001, endS);
  output.connect(audio.destination);
  const source = connect(output, startS, endS);
  source.start(startS);
  source.stop(endS);
}

/** Plays the note that is `semitones` above C5. */
export function playNote(semitones: number, envelope: Envelope = {}): void {
  const frequency = 523.25 * 2 ** (semitones / 12);
  play(envelope, (output) => {
    const note = new OscillatorNode(output.context, { type: "triangle", frequency });
    note.connect(output);
    return note;
  });
}

/** Plays a rustle of paper or foil, whose pitch slides from one frequency to another. */
export function playRustle(fromHz: number, toHz: number, envelope: Envelope): void {
  play(envelope, (output, startS, endS) => {
    const { context } = output;
    const length = Math.ceil(context.sampleRate * (endS - startS));
    const buffer = context.createBuffer(1, length, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(length).map(() => Math.random() * 2 - 1),
      0,
    );
    const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
    filter.frequency.setValueAtTime(fromHz, startS).exponentialRampToValueAtTime(toHz, endS);
    const noise = new AudioBufferSourceNode(context, { buffer });
    noise.connect(filter).connect(output);
    return noise;
  });
}

/** The sheet sweeps through the air, then lands. */
export function playPageTurn(): void {
  playRustle(1200, 4200, { attackS: 0.09, lengthS: 0.3, volume: 0.2 });
  playRustle(900, 300, { delayS: 0.2, lengthS: 0.14, volume: 0.3 });
}
