// The sprites' drawings, around the middle of a lot of 100.
import type { Layer } from "./drawings";

function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0Z`;
}

function burst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${Math.round(Math.sin(angle) * radius)} ${Math.round(Math.cos(angle) * radius)}`;
  });
  return `M${corners.join("L")}Z`;
}

function comet(outer: string, inner: string): Layer[] {
  return [
    ["M10 -32a32 32 0 0 1 0 64L-70 24l30 -12L-110 0l70 -12 -30 -12Z", outer],
    ["M12 -18a18 18 0 0 1 0 36L-55 0Z", inner],
  ];
}

export const SHAPES = {
  claw: [
    ["M0 -46Q80 0 0 46L-80 30 0 22 -110 0 0 -22 -80 -30Z", "#ffb02ecc"],
    ["M0 -46Q80 0 0 46Q34 0 0 -46Z", "#fff"],
  ],
  flame: comet("#ff5a2a", "#ffe14d"),
  slime: comet("#8cc820", "#e6ff8a"),
  ray: comet("#ff5fb0", "#fff"),
  arc: [
    ["M-145 0l62 -30 2 22 50 -20L18 4l-50 -4 -58 30 -2 -24Z", "#c47dfa"],
    ["M-140 0l52 -19 2 20 54 -20L8 1l-42 -8 -51 26 -2 -21Z", "#fff59e"],
    [burst(6, 30, 12), "#fff"],
  ],
  dynamite: [
    ["M-14 -30h28v64h-28Z", "#f0453f"],
    ["M-14 -6h28v12h-28ZM-2 -46h4v16h-4Z", "#ffe3b8"],
  ],
  fireball: [
    [burst(11, 150, 95), "#ff5a2acc"],
    [burst(9, 105, 62), "#ffb02e"],
    [burst(7, 60, 34), "#fff8d0"],
  ],
  ring: [[`${disc(0, 0, 130)}M0 -120a120 120 0 1 1 -.1 0Z`, "#d8fbffaa"]],
  volcano: [
    ["M-54 46L-16 -26h32L54 46Z", "#6e3b34"],
    [
      "M-16 -26h32L30 2 14 -6 6 20 -6 -4 -28 0ZM-12 -26l-12 -34 16 12L0 -76l8 28 16 -12 -12 34Z",
      "#ff8a2a",
    ],
  ],
  lava: [
    [disc(0, 0, 15), "#ff5a2a"],
    [disc(-2, -2, 8), "#ffe14d"],
  ],
  storm: [
    ["M-6 -44h26L6 -12h18L-14 46l8 -42h-16Z", "#fff07a"],
    [disc(-28, -48, 17) + disc(0, -56, 24) + disc(28, -48, 17), "#9a9dd6"],
  ],
  dial: [
    [disc(0, 0, 66), "#f5ae2b"],
    [disc(0, 0, 56), "#fff8e6"],
    ["M-3 -54h6v12h-6ZM-3 42h6v12h-6ZM-54 -3h12v6h-12ZM42 -3h12v6H42Z", "#1a1433"],
  ],
  hands: [
    ["M-6 0L0 -48 6 0ZM0 -6L34 0 0 6Z", "#4a32b0"],
    [disc(0, 0, 8), "#f0453f"],
  ],
  fumes: [
    [disc(-20, 12, 24) + disc(18, 6, 28) + disc(-4, -18, 20), "#9fdc35bb"],
    [disc(-24, -28, 7) + disc(26, -30, 9) + disc(4, 8, 8), "#ecffb0"],
  ],
  dust: [
    [disc(-28, 26, 20) + disc(0, 14, 28) + disc(29, 26, 19), "#b9b1c9"],
    [disc(-16, 32, 15) + disc(14, 31, 17) + disc(-5, 4, 12), "#e4deee"],
  ],
  chips: [
    [
      "M-48 -30l14 2 -6 11ZM30 -46l13 7 -12 7ZM44 8l12 9 -15 3ZM-52 16l13 -4 -2 13ZM-12 -56l11 4 -8 9Z",
      "#fff3cf",
    ],
  ],
  weight: [
    [`${disc(0, -30, 17)}M0 -38a8 8 0 1 1 -.1 0Z`, "#ffcb2e"],
    ["M-31 -20h62l15 56h-92Z", "#1a1433"],
    ["M-27 -16h54l13 48h-80Z", "#ffcb2e"],
    ["M-6 -8h12v14h11L0 25 -17 6h11Z", "#1a1433"],
  ],
} satisfies Record<string, Layer[]>;

export type Shape = keyof typeof SHAPES;
