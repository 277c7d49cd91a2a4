import type { ReactNode } from "react";
import { Arm, BONE, Eye, Limb, Mouth, Tint, type Posed } from "../parts";

/** A mutant that is melting out of its laboratory coat. */
export function Plague({ mood }: Posed): ReactNode {
  return (
    <>
      <Limb d="M68 64q20 8 18 -8t7 -14" fill="#b56ae0" width={6} />
      <path d="M16 94q-2 -6 10 -7l4 -12h40l4 11q13 1 11 8Z" fill="#8cb820" />
      <Arm mood={mood} x={32} y={57} fill="#eef3f5" hand="#b9dc35">
        <path d="M-5 -18h6v7l6 10h-18l6 -10Z" fill="#ff6fd0" strokeWidth={1.6} />
      </Arm>
      <path d="M31 50h38l6 33 -7 -4 -5 6 -6 -5H42l-6 5 -4 -6 -7 3Z" fill="#eef3f5" />
      <path d="M42 52q-4 18 0 32q8 5 15 0q5 -14 1 -32Z" fill="#b9dc35" strokeWidth={1.5} />
      <path d="M62 66h7v7h-7Z" fill="#ffd83d" strokeWidth={1.2} />
      <path d="M60 16l8 -12 6 4 -8 12Z" fill="#8ef0ff" strokeWidth={1.6} />
      <path
        d="M25 36Q21 12 43 10q11 -1 16 7q17 0 16 19q0 11 -6 16v7q-3 5 -6 0v-4q-9 4 -20 2v6q-3 5 -6 0v-8q-11 -5 -12 -19Z"
        fill="#b9dc35"
      />
      <Tint d="M70 24q8 16 -2 27 -8 6 -22 5q26 -7 24 -32" fill="#8cb820" />
      <path d="M32 15q2 -10 12 -8q9 -3 13 8q-12 6 -25 0Z" fill="#ff9bc8" strokeWidth={1.6} />
      <path d="M39 11q3 0 3 4M47 9q-1 4 3 5" stroke="#c2508c" strokeWidth={1.2} />
      <Eye mood={mood} x={39} y={30} size={1.55} />
      <g transform="matrix(-1 0 0 1 100 0)">
        <Eye mood={mood} x={39} y={31} size={0.85} fill="#ffd83d" />
      </g>
      <Mouth mood={mood} x={51} y={44} size={1.1} />
      <g fill="#b56ae0" strokeWidth={1.2}>
        <circle cx={29} cy={44} r={3.4} />
        <circle cx={68} cy={23} r={2.6} />
        <circle cx={51} cy={71} r={3} />
      </g>
      <circle cx={84} cy={22} r={3} fill={BONE} stroke="#8cb820" strokeWidth={1.3} />
      <circle cx={88} cy={12} r={2} fill={BONE} stroke="#8cb820" strokeWidth={1.3} />
    </>
  );
}
