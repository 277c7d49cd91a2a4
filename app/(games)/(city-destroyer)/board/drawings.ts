// What can be on a lot, in a square of 100. Each layer is a path and its colour.
export type Layer = [path: string, fill: string];

export interface Drawing {
  /** Outlined, and drawn first. */
  body: Layer[];
  details: Layer[];
  cracks?: string;
}

/** A block of panes, from its top left corner. */
function panes(
  x: number,
  y: number,
  across: number,
  down: number,
  wide: number,
  high: number,
): string {
  return Array.from({ length: across * down }, (_, pane) => {
    const [col, row] = [pane % across, Math.floor(pane / across)];
    return `M${x + col * (wide + 4)} ${y + row * (high + 4)}h${wide}v${high}h${-wide}Z`;
  }).join("");
}

const [DARK, LIT] = ["#2a2145", "#ffe680"];

const GLASS: Drawing = {
  body: [
    ["M56 6l16 9v69H56Z", "#1f93d6"],
    ["M28 24L56 6v78H28Z", "#5fd8ff"],
  ],
  details: [
    [panes(33, 29, 2, 4, 7.5, 8), "#c9f5ff"],
    [panes(61, 22, 1, 5, 6, 7), "#6ccbf5"],
    ["M30 56l24 -24v10L30 66ZM33 25l18 -11v11Z", "#ffffffa0"],
  ],
};

const WOOD: Drawing = {
  body: [
    ["M64 14h10v22H64Z", "#a8552e"],
    ["M20 44L50 20l30 24v40H20Z", "#f2a94e"],
    ["M9 44L50 9l41 35 -7 8 -34 -28 -34 28Z", "#dd5138"],
  ],
  details: [
    ["M22 52h56v2H22ZM22 62h56v2H22ZM22 72h56v2H22Z", "#c97c31"],
    ["M43 58h14v25H43ZM50 33a6 6 0 1 0 .1 0ZM25 54h14v15H25ZM61 54h14v15H61Z", "#743a22"],
    ["M27 56h10v11H27ZM63 56h10v11H63ZM50 35a4 4 0 1 0 .1 0Z", LIT],
  ],
};

const BROKEN_WOOD: Drawing = {
  body: [
    ["M52 30l28 12 -2 5 -28 -12ZM66 27l5 1 -4 28h-5Z", "#c98544"],
    ["M20 50l24 -19 7 18 8 -5 5 14 9 -6 7 9v23H20Z", "#d98f42"],
    ["M9 53l35 -31 5 8 -6 3 1 4 -28 23Z", "#bd4634"],
  ],
  details: [
    ["M22 64h56v2H22ZM22 74h56v2H22Z", "#a8642a"],
    ["M43 62h14v21H43ZM26 58h12v12H26ZM63 65h11v9H63Z", DARK],
    ["M23 68l17 -10 2 4 -17 10Z", "#f7c57e"],
  ],
  cracks: "M51 49l-6 6 5 6M64 58l-4 7",
};

const METAL: Drawing = {
  body: [
    ["M32 20a18 14 0 0 1 36 0Z", "#e6eaf8"],
    ["M22 20h56v26H22Z", "#b9c2e0"],
    ["M12 44h76v40H12Z", "#9aa5cc"],
  ],
  details: [
    ["M70 22h6v20h-6ZM78 46h8v36h-8Z", "#00003030"],
    [panes(28, 27, 3, 1, 11, 10) + panes(20, 54, 4, 1, 11, 10), DARK],
    [
      "M30 29h7v6h-7ZM45 29h7v6h-7ZM60 29h7v6h-7ZM22 56h7v6h-7ZM37 56h7v6h-7ZM52 56h7v6h-7ZM67 56h7v6h-7Z",
      "#ff8fc2",
    ],
    [panes(17, 47.5, 10, 1, 2.6, 2.6) + "M14 69h72v3H14Z", "#e6eaf8"],
  ],
};

const DENTED_METAL: Drawing = {
  body: [
    ["M62 18h4v24h-4ZM58 27h20v4H58Z", "#d9744a"],
    ["M22 20h22l5 9 8 -2 3 10 18 3v6H22Z", "#a8b1d2"],
    ["M12 44h66l3 9 7 3v28H12Z", "#8d97bf"],
  ],
  details: [
    [panes(28, 28, 1, 1, 11, 10) + panes(20, 54, 4, 1, 11, 10), DARK],
    ["M22 56h7v6h-7ZM67 56h7v6h-7Z", "#ff8fc2"],
    [panes(17, 47.5, 5, 1, 2.6, 2.6) + "M14 69h72v3H14Z", "#ccd3ec"],
  ],
  cracks: "M49 29l-3 10 7 7 -5 9 4 14M81 53l-3 12 5 7",
};

const WRECKED_METAL: Drawing = {
  body: [
    ["M24 28l5 -1 3 30h-5ZM66 34l5 1 -3 28h-5ZM19 36l38 5 -1 5 -38 -5Z", "#d9744a"],
    ["M12 48l14 3 7 8 11 -7 9 11 12 -6 10 7 13 -5v25H12Z", "#7c85ad"],
  ],
  details: [
    ["M18 59h10v10H18ZM66 67h11v8H66Z", DARK],
    ["M14 73h22v3H14Z", "#b4bcdc"],
  ],
  cracks: "M44 52l-4 12 6 6M65 57l-6 11 3 6M33 59l-2 10",
};

/** By material, then by the hits left. */
const BUILDINGS = [[GLASS], [BROKEN_WOOD, WOOD], [WRECKED_METAL, DENTED_METAL, METAL]];

/** By material. */
export const COLOURS = ["#5fd8ff", "#f2a94e", "#b9c2e0"];

const PARK: Layer[] = [
  ["M40 74q0 -12 18 -10t26 10 -22 11 -22 -11Z", "#33648a"],
  ["M52 71h12v2H52ZM62 77h12v2H62Z", "#5a8cb0"],
  ["M28 44h5v16h-5ZM65 38h4v13h-4Z", "#6b5648"],
  ["M30 22a14 14 0 1 0 .1 0ZM67 20a11 11 0 1 0 .1 0Z", "#357a5e"],
  ["M27 26a7 7 0 1 0 .1 0ZM65 23a5 5 0 1 0 .1 0Z", "#44906c"],
];

function rubble(material: number): Layer[] {
  return [
    ["M16 76l13 -12 10 2 11 -10 13 9 9 -1 13 12Z", "#24223f"],
    ["M28 72l5 -10 9 5 -2 7ZM56 66l10 -3 5 10H58ZM22 44l6 -2 1 6ZM72 40l6 3 -5 4Z", "#5b5980"],
    [
      "M44 62l7 -10 4 13ZM42 76l10 -7 3 8ZM73 78l4 -7 6 7ZM47 36l5 2 -4 4Z",
      `${COLOURS[material - 1]}90`,
    ],
  ];
}

export function drawingOf(material: number, hits: number): Drawing {
  if (hits > 0) return BUILDINGS[Math.max(material, hits) - 1]![hits - 1]!;
  return { body: [], details: material > 0 ? rubble(material) : PARK };
}

export function groundOf(material: number, hits: number): string {
  if (hits > 0) return "#4b4a80";
  return material > 0 ? "#302e52" : "#27504b";
}
