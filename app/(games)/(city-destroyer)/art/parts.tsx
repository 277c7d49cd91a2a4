// What the monsters share. All are drawn in a square of 100, and stand on the line y = 94.
import type { ReactNode } from "react";

export type Mood = "idle" | "attack" | "cheer" | "beaten";

export interface Posed {
  mood: Mood;
}

interface Placed extends Posed {
  x?: number;
  y: number;
  size?: number;
}

export const INK = "#1a1433";
export const BONE = "#fff8e6";

/** Draws the left half of something, and its mirror image. */
export function Both({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

/** A patch of light or shadow, which has no outline. */
export function Tint({ d, fill }: { d: string; fill: string }): ReactNode {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Limb({ d, fill, width }: { d: string; fill: string; width: number }): ReactNode {
  return (
    <>
      <path d={d} strokeWidth={width + 4} />
      <path d={d} stroke={fill} strokeWidth={width} />
    </>
  );
}

/** From the shoulder: to the elbow, then to the hand. */
const REACH: Record<Mood, [number, number, number, number]> = {
  idle: [-13, 5, -11, 17],
  attack: [-17, 7, -17, -7],
  cheer: [-15, -4, -15, -21],
  beaten: [-7, 9, -5, 23],
};

interface ArmProps extends Posed {
  x: number;
  y: number;
  fill: string;
  hand?: string;
  width?: number;
  /** What it holds, drawn around the point 0, 0. */
  children?: ReactNode;
}

/** The arm on the left of the picture. */
export function Arm({ mood, x, y, fill, hand = fill, width = 7, children }: ArmProps): ReactNode {
  const [, , right, down] = REACH[mood];
  return (
    <>
      <Limb d={`M${x} ${y}q${REACH[mood].join(" ")}`} fill={fill} width={width} />
      <g transform={`translate(${x + right} ${y + down})`}>
        {children}
        <circle r={width / 2 + 2.4} fill={hand} />
        <path d="M-1.6 -1.5v2.5M1.6 -1.5v2.5" strokeWidth={1.1} />
      </g>
    </>
  );
}

/** A left eye, whose brow slopes down towards the nose. */
export function Eye({
  mood,
  x = 50,
  y,
  size = 1,
  fill = BONE,
}: Placed & { fill?: string }): ReactNode {
  const slope = mood === "attack" ? "M-6 -5.5L6 0" : "M-6 -4.6L6 -2.2";
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} strokeWidth={1.5}>
      {mood === "cheer" && <path d="M-4.5 2Q0 -6 4.5 2" strokeWidth={2.6} />}
      {mood === "beaten" && (
        <>
          <circle r={5} fill={fill} />
          <path d="M-2.3 -2.3l4.6 4.6m0 -4.6l-4.6 4.6" strokeWidth={1.7} />
        </>
      )}
      {(mood === "idle" || mood === "attack") && (
        <>
          <path d={`${slope}C6 7.5 -7 7.5 -6 -4.6`} fill={fill} />
          <circle cx={0.8} cy={0.6} r={mood === "attack" ? 1.5 : 2.2} fill={INK} stroke="none" />
          <path d={slope} strokeWidth={2.6} />
        </>
      )}
    </g>
  );
}

const MOUTHS: Record<Mood, { gape: string; teeth: string; tongue: string }> = {
  idle: {
    gape: "M-11 -2Q0 1 11 -2Q9 6 0 6T-11 -2Z",
    teeth:
      "M-9 -1.500l2.5 4.5 2.2 -3.5 2.2 3.5 2.1 -3.3 2.1 3.3 2.2 -3.5 2.2 3.500L9 -1.500Q0 .5 -9 -1.500Z",
    tongue: "",
  },
  attack: {
    gape: "M-10 -3Q0 -5 10 -3Q14 11 0 11T-10 -3Z",
    teeth:
      "M-9.5 -3l2.7 6 2.4 -5 2.2 3L0 -2l2.2 3 2.2 -3 2.4 5 2.7 -6Q0 -5 -9.5 -3ZM-9 8l2 -4 2 6ZM9 8l-2 -4 -2 6Z",
    tongue: "M-5 10a5 4.5 0 0 1 10 0Z",
  },
  cheer: {
    gape: "M-11 -3H11Q10 10 0 10T-11 -3Z",
    teeth: "M-10.5 -3h21l-1 3.600h-19Z",
    tongue: "M-5.5 8.500q5.5 -8 11 0q-5.5 2 -11 0Z",
  },
  beaten: {
    gape: "M-8 4Q0 -5 8 4Q0 2 -8 4Z",
    teeth: "M-4 0l1.5 3 1.5 -3.500Z",
    tongue: "M1 2h5v4a2.5 2.5 0 0 1 -5 0Z",
  },
};

export function Mouth({ mood, x = 50, y, size = 1 }: Placed): ReactNode {
  const { gape, teeth, tongue } = MOUTHS[mood];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Tint d={gape} fill="#4a0f2c" />
      <Tint d={teeth} fill={BONE} />
      <path d={gape} strokeWidth={1.4} />
      {tongue && <Tint d={tongue} fill="#ff6b8b" />}
    </g>
  );
}
