import type { ReactNode } from "react";

const HEIGHTS = [46, 78, 58, 104, 66, 40, 88, 52, 116, 62, 82, 44, 96, 56, 72, 108, 48, 84, 60, 92];

/** A city at night, along the foot of a positioned parent. */
export function Skyline({ className }: { className: string }): ReactNode {
  const towers = (shift: number, scale: number): string =>
    HEIGHTS.map((_, index) => {
      const height = HEIGHTS[(index + shift) % HEIGHTS.length]! * scale;
      return `M${index * 50 + shift} 120v${-height}h${36 + (index % 3) * 5}v${height}z`;
    }).join("");
  const windows = HEIGHTS.map((height, index) =>
    [9, 19, 29].map((x) => `M${index * 50 + x} ${128 - height * 0.7}V118`).join(""),
  );
  return (
    <svg
      viewBox="0 0 1000 120"
      preserveAspectRatio="xMidYMin slice"
      className={`pointer-events-none absolute bottom-0 left-0 w-full ${className}`}
      aria-hidden
    >
      <path d={towers(23, 1)} fill="#3a2663" />
      <path d={towers(0, 0.7)} fill="#17132f" />
      <path
        d={windows.join("")}
        stroke="#ffd36e"
        strokeWidth={4}
        strokeDasharray="4 6 4 16 4 6"
        opacity={0.8}
      />
    </svg>
  );
}
