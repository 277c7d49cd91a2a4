import type { ReactNode } from "react";
import { Arm, BONE, Both, Eye, Mouth, Tint, type Posed } from "../parts";

/** A horned, stomping lizard. */
export function Destroyer({ mood }: Posed): ReactNode {
  return (
    <>
      <path d="M80 78l1 -9 6 4ZM85 69l-2 -9 8 2Z" fill="#ffb02e" />
      <path d="M66 72Q88 84 93 56Q102 90 66 89Z" fill="#2f9e57" />
      <Both>
        <path d="M33 56L19 48l11 -5 -11 -9 13 -3Z" fill="#ffb02e" />
        <path d="M33 23Q21 19 23 6q6 8 17 8Z" fill={BONE} />
        <path d="M29 72q-6 10 -4 22h21V76Z" fill="#2f9e57" />
        <path d="M24 94q3 -9 7 0q4 -9 7 0q4 -9 8 0Z" fill={BONE} strokeWidth={1.4} />
      </Both>
      <path d="M43 14l7 -10 7 10Z" fill="#ffb02e" />
      <path d="M34 45Q20 84 50 85T66 45Z" fill="#4cc76a" />
      <path d="M41 53Q31 81 50 82T59 53Z" fill="#f3e59b" strokeWidth={1.4} />
      <path
        d="M39 63q11 3 22 0M38 69q12 3 24 0M40 75q10 3 20 0"
        stroke="#c2a94e"
        strokeWidth={1.4}
      />
      <Both>
        <Arm mood={mood} x={31} y={57} fill="#4cc76a" width={8} />
      </Both>
      <path d="M30 30Q30 12 50 12t20 18q6 5 5 13Q73 57 50 57T25 43q-1 -8 5 -13Z" fill="#4cc76a" />
      <Tint d="M27 46q6 10 23 10t23 -10q-8 6 -23 6t-23 -6" fill="#2f9e57" />
      <Tint d="M35 20q5 -6 15 -6t15 6q-15 -5 -30 0" fill="#9aeba0" />
      <Both>
        <Eye mood={mood} x={40} y={27} size={1.1} fill="#ffe14d" />
        <path d="M46 34.500l1 1" />
      </Both>
      <Mouth mood={mood} y={42} size={mood === "idle" ? 1.6 : 1.25} />
    </>
  );
}
