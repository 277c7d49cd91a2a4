import type { Ability, Monster } from "@/lib/games/city-destroyer/rules/names";
import type { Note } from "@/app/_ui/sound/synth";

export function later(notes: Note[], seconds: number): Note[] {
  return notes.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));
}

function tune(
  wave: Note["wave"],
  pitches: number[],
  gap: number,
  volume = 0.1,
  lasts = gap * 1.5,
): Note[] {
  return pitches.map((hertz, step) => ({ wave, pitch: [hertz], at: step * gap, lasts, volume }));
}

const hiss = (pitch: number[], lasts: number, volume = 0.4): Note => ({
  wave: "noise",
  pitch,
  lasts,
  volume,
});
const thud = (lasts: number): Note => ({ wave: "sine", pitch: [130, 35], lasts, volume: 0.4 });
const cry = (wave: Note["wave"], pitch: number[], lasts: number, waver: number): Note => ({
  wave,
  pitch,
  lasts,
  waver,
  attack: 0.06,
  volume: 0.16,
});

export const VOICES: Record<Monster, Note[]> = {
  destroyer: [cry("sawtooth", [80, 140, 110, 55], 0.8, 31), hiss([500, 900, 250], 0.8)],
  "zig-zag": [cry("sawtooth", [400, 900, 450, 1000, 300], 0.6, 45), hiss([5000, 3000], 0.6, 0.12)],
  explosion: [
    hiss([6000, 7000], 0.3, 0.15),
    ...later([cry("square", [200, 380, 150], 0.45, 13)], 0.2),
  ],
  architect: [cry("square", [75, 70, 100], 0.6, 18), ...tune("triangle", [880, 880], 0.16)],
  "mr-muscle": [
    cry("sawtooth", [130, 85], 0.2, 24),
    ...later([cry("sawtooth", [110, 180, 90], 0.5, 24)], 0.24),
  ],
  "ghost-town": [cry("sine", [300, 560, 480, 240], 1.1, 6), cry("sine", [318, 590, 250], 1.1, 5)],
  "time-warp": [
    ...tune("square", [900, 650], 0.14, 0.08, 0.04),
    ...later([cry("triangle", [1300, 1300, 500], 0.6, 22)], 0.28),
  ],
  duplicator: [0, 0.28].flatMap((at) =>
    later(tune("square", [520, 780, 620, 1040], 0.05, 0.07), at),
  ),
  plague: [
    cry("sawtooth", [150, 90, 130, 60], 0.7, 11),
    ...tune("sine", [300, 480, 260, 540], 0.13, 0.14, 0.07),
  ],
};

/** By material: glass, wood and metal. */
export const CRACKS: Note[][] = [
  [hiss([6000, 4000], 0.12, 0.2)],
  [hiss([1400, 500], 0.12), { wave: "triangle", pitch: [240, 110], lasts: 0.1 }],
  [hiss([3000, 1500], 0.06), ...tune("triangle", [410, 1090, 1730], 0, 0.07, 0.35)],
];
export const COLLAPSES: Note[][] = [
  [hiss([7000, 3000], 0.4, 0.15), ...tune("sine", [3100, 4300, 2600, 3700], 0.05, 0.05)],
  [hiss([700, 140], 0.5), ...tune("triangle", [190, 140, 165], 0.07, 0.14)],
  [hiss([400, 80], 0.7), cry("sawtooth", [170, 60], 0.55, 17), thud(0.5)],
];

export const ABILITY_SOUNDS: Record<Ability, Note[]> = {
  lightning: [cry("sawtooth", [2200, 200], 0.4, 70)],
  bomb: later([hiss([900, 50], 0.9, 0.9), thud(0.7)], 0.24),
  earthquake: [hiss([90, 180, 60], 1.1, 1), cry("triangle", [50, 75, 40], 1, 9)],
  volcano: [hiss([120, 1100, 200], 0.9, 0.6), thud(0.5)],
  thunder: [hiss([4000, 800], 0.15), ...later([hiss([260, 60], 1.1, 1)], 0.1)],
  "time-limit": tune("square", [1200, 900, 1200, 900, 1200], 0.13, 0.05, 0.03),
  double: [0, 0.3].flatMap((at) => later([cry("triangle", [1500, 250], 0.25, 30)], at)),
  decay: tune("sine", [220, 340, 180, 400, 260], 0.09, 0.14, 0.07),
};

export const SWIPE = [hiss([400, 1800], 0.2, 0.2)];
export const HEAVY = later([thud(0.6)], 0.2);

export const SIGNALS = {
  city: [thud(0.5), ...later([thud(0.6)], 0.4)],
  ready: tune("square", [660, 880], 0.08, 0.06),
  recharge: tune("triangle", [330, 440, 660, 880], 0.07, 0.15),
  hint: tune("sine", [988, 1319], 0.12, 0.12),
  win: tune("sawtooth", [147, 220, 294, 370, 440], 0.12, 0.09, 0.5),
};

export const BAR_SECONDS = 4;

/** In D minor, with a flattened second: each bar's root, and the bell over it. */
export const THEME: Note[][] = [
  { root: 73.4, bell: [294, 349, 311] },
  { root: 77.8, bell: [311, 233] },
  { root: 58.3, bell: [349, 294, 466] },
  { root: 55, bell: [440, 277] },
].map(({ root, bell }) => [
  ...[root, root * 1.498].map((hertz): Note => ({
    wave: "sawtooth",
    pitch: [hertz],
    lasts: BAR_SECONDS + 1.5,
    attack: 1.5,
    volume: 0.025,
  })),
  ...[0, 0.3, 2, 2.3].map((at): Note => ({ ...thud(0.3), at, volume: 0.06 })),
  ...later(tune("triangle", bell, 1, 0.02, 2), 0.5),
]);
