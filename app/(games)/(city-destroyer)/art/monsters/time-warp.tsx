import type { ReactNode } from "react";
import { Arm, BONE, Both, Eye, Limb, Mouth, Tint, type Posed } from "../parts";

/** A living alarm clock, with its hands for a moustache. */
export function TimeWarp({ mood }: Posed): ReactNode {
  return (
    <>
      <path d="M50 20V9M45 8h10" stroke="#c9861c" strokeWidth={3.4} />
      <Both>
        <Limb d="M40 74l-3 16" fill="#8d84e8" width={4} />
        <path d="M24 94q0 -8 9 -7l9 1v6Z" fill="#6a4fd8" />
        <Arm mood={mood} x={25} y={54} fill="#8d84e8" hand={BONE} width={5} />
        <Limb d="M37 26l-9 -15" fill="#c9861c" width={2} />
        <path d="M18 26Q14 12 27 9q10 -2 14 6Z" fill="#ffcb3d" />
      </Both>
      <circle cx={50} cy={49} r={30} fill="#f5ae2b" />
      <path d="M25 40q5 -14 19 -17" stroke="#fff0ad" strokeWidth={2.2} />
      <circle cx={50} cy={49} r={23.5} fill={BONE} strokeWidth={1.6} />
      <Tint d="M66 33a22.7 22.7 0 0 1 -32 32q33 2 32 -32" fill="#eadbb8" />
      <circle
        cx={50}
        cy={49}
        r={20.5}
        strokeWidth={2.6}
        pathLength={120}
        strokeDasharray="1 9"
        strokeDashoffset={0.5}
        strokeLinecap="butt"
      />
      <Both>
        <Eye mood={mood} x={41} y={41} size={1.1} fill="#8ef0ff" />
      </Both>
      <Mouth mood={mood} y={58} size={0.9} />
      <Both>
        <path
          d="M50 50H38l1 -2 -7 2 7 2 -1 -2"
          fill="#6a4fd8"
          strokeWidth={1.6}
          transform={`rotate(${mood === "beaten" ? -30 : 4} 50 50)`}
        />
      </Both>
      <circle cx={50} cy={50} r={2.6} fill="#f0453f" strokeWidth={1.3} />
    </>
  );
}
