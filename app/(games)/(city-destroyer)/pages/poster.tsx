import type { ReactNode } from "react";
import { MonsterArt } from "../art/monster-art";
import { Skyline } from "../scenes/skyline";

const CAST = [
  ["explosion", "h-[68%]"],
  ["destroyer", "h-[88%]"],
  ["time-warp", "h-[68%]"],
] as const;

/** Monsters over a city at dusk. It needs no script. */
export function Poster({ className }: { className: string }): ReactNode {
  return (
    <div
      className={`relative overflow-hidden bg-linear-to-b from-[#17123a] via-[#4a2670] to-[#e0645c] ${className}`}
    >
      <div className="absolute inset-0 bottom-[10%] flex items-end justify-center -space-x-3">
        {CAST.map(([monster, height]) => (
          <MonsterArt
            key={monster}
            monster={monster}
            className={`aspect-square shrink-0 ${height}`}
          />
        ))}
      </div>
      <Skyline className="h-[28%]" />
    </div>
  );
}
