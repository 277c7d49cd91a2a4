import type { ReactNode } from "react";
import { BONE, Both, Eye, Limb, Mouth, Tint, type Posed } from "../parts";

/** A giant worm, bent like its own lightning. */
export function ZigZag({ mood }: Posed): ReactNode {
  return (
    <>
      <Limb d="M52 84L75 75 27 61 50 38" fill="#b565f0" width={17} />
      <path
        d="M60 76l5 11M63 63l-4 15M52 60l-4 15M41 57l-4 14M26 51l11 9M69 67l9 14"
        stroke="#ffd83d"
        strokeWidth={3.2}
        strokeLinecap="butt"
      />
      <path d="M24 96l5 -10 8 1 5 -6 8 4 9 0 6 3 7 -1 6 9Z" fill="#8f6b52" />
      <path d="M14 90l4 -4 3 5ZM83 90l5 -3 1 6Z" fill="#b98f6d" strokeWidth={1.4} />
      <Both>
        <path d="M38 18l-9 -1 2 -5 -11 -7 3 9 -5 0 3 9 14 4Z" fill="#ffd83d" />
      </Both>
      <path d="M26 34Q26 11 50 11t24 23Q74 54 50 54T26 34Z" fill="#c47dfa" />
      <Tint d="M28 40q5 13 22 13t22 -13q-7 9 -22 9t-22 -9" fill="#9447d1" />
      <Tint d="M35 19q15 -11 30 0q-15 -5 -30 0" fill="#e9c8ff" />
      <Both>
        <path d="M30 37Q19 49 36 57q-5 -8 0 -13Z" fill={BONE} />
        <Eye mood={mood} x={39} y={28} size={1.1} />
      </Both>
      <Eye mood={mood} y={20} size={0.6} fill="#ffd83d" />
      <Mouth mood={mood} y={40} size={1.05} />
    </>
  );
}
