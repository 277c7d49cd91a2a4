import type { ReactNode } from "react";
import { INK } from "../art/parts";
import { drawingOf } from "./drawings";

interface LotArtProps {
  material: number;
  hits: number;
  /** How many of the hits a strike that is being aimed would take. */
  losing?: number;
  className?: string;
}

/** A building with a bar for each hit left, or the rubble or park that is there instead. */
export function LotArt({ material, hits, losing = 0, className }: LotArtProps): ReactNode {
  const { body, details, cracks } = drawingOf(material, hits);
  const left = 50 - hits * 11;
  return (
    <svg viewBox="0 0 100 100" className={className} strokeLinejoin="round" aria-hidden>
      {hits > 0 && <ellipse cx={52} cy={84} rx={41} ry={6} opacity={0.25} />}
      {body.map(([d, fill]) => (
        <path key={d} d={d} fill={fill} stroke={INK} strokeWidth={3} />
      ))}
      {details.map(([d, fill]) => (
        <path key={d} d={d} fill={fill} />
      ))}
      {cracks && <path d={cracks} fill="none" stroke={INK} strokeWidth={3} strokeLinecap="round" />}
      {hits > 0 && <rect x={left - 2} y={79} width={hits * 22 + 4} height={16} rx={5} fill={INK} />}
      {Array.from({ length: hits }, (_, bar) => (
        <rect
          key={bar}
          x={left + 2 + bar * 22}
          y={82.5}
          width={18}
          height={9}
          rx={2}
          fill={bar < hits - losing ? "#7dffb8" : "#ff4d5e"}
        />
      ))}
    </svg>
  );
}
