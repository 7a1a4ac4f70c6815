// The game's sounds and vibrations. They are here so that the first guess has its own.

/** A running context keeps a phone's audio hardware awake. */
const REST_AFTER_MS = 15_000;
const MIDDLE_C_HZ = 261.6;
/** Each hit in a word is a step further up this scale. */
const CLIMB = [12, 14, 16, 19, 21, 24, 26, 28];

/**
 * For each of the core's cues: its wave, the seconds between its notes, their semitones above
 * middle C, and the milliseconds of its vibration and pauses.
 * @type {Record<string, [OscillatorType, number, number[], number[]]>}
 */
const CUES = {
  hit: ["sine", 0.05, [-5, 0], [12]],
  miss: ["triangle", 0.08, [0, -4], [45]],
  last: ["triangle", 0.11, [0, -4, 2, 1, 2, 1], [45, 90, 30, 60, 30]],
  win: ["triangle", 0.09, [12, 16, 19, 24, 19, 24, 28], [20, 60, 20, 60, 70]],
  loss: ["triangle", 0.19, [7, 4, 3, -2], [160]],
};

/** @type {AudioContext | undefined} */
let context;
let rest = 0;

/**
 * @param {string} cue
 * @param {number} hits How many earlier guesses at this word were hits.
 */
export function playCue(cue, hits) {
  const [type, gap, notes, buzz] = CUES[cue];
  const key = cue === "hit" ? (CLIMB[hits] ?? 31) : 0;
  navigator.vibrate?.(buzz);
  // Safari lets audio start only during the tap itself.
  context ??= new AudioContext();
  const audio = context;
  audio.resume();
  const play = () => {
    for (const [place, note] of notes.entries()) playNote(audio, type, key + note, place, gap);
  };
  // The notes wait until the answer to the tap is painted.
  requestAnimationFrame(() => setTimeout(play));
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend(), REST_AFTER_MS);
}

/**
 * @param {AudioContext} audio
 * @param {OscillatorType} type
 * @param {number} semitones Above middle C.
 * @param {number} place How many notes of the cue come before it.
 * @param {number} gap The seconds between them.
 */
function playNote(audio, type, semitones, place, gap) {
  const start = audio.currentTime + place * gap;
  const tone = new OscillatorNode(audio, { type, frequency: MIDDLE_C_HZ * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  // Chrome on Android jumps to a ramp's end, but follows a target.
  volume.gain.setTargetAtTime(0.16, start, 0.003).setTargetAtTime(0, start + 0.01, gap * 0.75);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + gap * 4);
}
