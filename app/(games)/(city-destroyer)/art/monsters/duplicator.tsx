import type { ReactNode } from "react";
import { Arm, Both, Eye, Mouth, Tint, type Posed } from "../parts";

function Soldier({ mood }: Posed): ReactNode {
  return (
    <>
      <Both>
        <path d="M38 72l-1 14 -6 4v4h16l2 -22Z" fill="#4657b8" />
        <path d="M37 85h10v9H30q0 -5 7 -6Z" fill="#d9e0f7" />
        <path d="M41 16L35 7" stroke="#57b94a" strokeWidth={2.4} />
        <circle cx={34} cy={6} r={3.2} fill="#ff5fb0" strokeWidth={1.5} />
      </Both>
      <g transform="matrix(-1 0 0 1 100 0)">
        <Arm mood={mood} x={36} y={56} fill="#4657b8" hand="#9ceb5e" width={6} />
      </g>
      <Arm mood={mood} x={36} y={56} fill="#4657b8" hand="#9ceb5e" width={6}>
        <path d="M4 -9h-13l-6 -2v9l6 -2h13Z" fill="#ff5fb0" strokeWidth={1.6} />
      </Arm>
      <path d="M35 51h30l-3 25H38Z" fill="#5d73e6" />
      <path d="M38 71h24v5H38Z" fill="#d9e0f7" strokeWidth={1.4} />
      <path d="M44 59l6 3 6 -3M44 64l6 3 6 -3" stroke="#ffe14d" />
      <Both>
        <path d="M27 58q1 -11 14 -7l-2 7Z" fill="#d9e0f7" />
      </Both>
      <path d="M29 29q0 -16 21 -16t21 16Q69 49 50 55Q31 49 29 29Z" fill="#9ceb5e" />
      <Tint d="M66 29h4Q68 48 50 54q15 -9 16 -25" fill="#62bd47" />
      <path d="M27 29Q27 11 50 11t23 18q-14 -7 -23 -2q-9 -5 -23 2Z" fill="#5d73e6" />
      <path d="M50 15l3 4 -3 4 -3 -4Z" fill="#ffe14d" strokeWidth={1.1} />
      <Both>
        <Eye mood={mood} x={40.5} y={35} size={1.1} fill="#ff9bd0" />
      </Both>
      <Mouth mood={mood} y={45} size={0.6} />
    </>
  );
}

/** An alien soldier, with a copy of itself on either side. */
export function Duplicator({ mood }: Posed): ReactNode {
  return (
    <>
      <Both>
        <g transform="translate(-8 22) scale(.64)" opacity={0.55}>
          <Soldier mood={mood} />
        </g>
      </Both>
      <Soldier mood={mood} />
    </>
  );
}
