import type { ReactNode } from "react";
import { Arm, BONE, Both, Eye, Mouth, Tint, type Posed } from "../parts";

/** An office worker with a stick of dynamite for a head. */
export function Explosion({ mood }: Posed): ReactNode {
  return (
    <>
      <Both>
        <path d="M37 74v16h11l2 -16Z" fill="#4a5590" />
        <path d="M30 94q1 -7 10 -6h8v6Z" fill="#7a4a30" />
      </Both>
      <Arm mood={mood} x={35} y={56} fill="#e9eeff" hand="#ffc59a">
        <rect x={-11} y={3} width={20} height={14} rx={2} fill="#b06c38" />
        <path d="M-11 9h20M-1 8v3" strokeWidth={1.4} />
      </Arm>
      <g transform="matrix(-1 0 0 1 100 0)">
        <Arm mood={mood} x={35} y={56} fill="#e9eeff" hand="#ffc59a">
          <path d="M-12 -7h10v11h-10Z" fill="#ffd83d" />
        </Arm>
      </g>
      <path d="M33 55q17 -9 34 0l-2 22H35Z" fill="#e9eeff" />
      <Tint d="M60 53l6 3 -2 20h-6Z" fill="#bcc6ee" />
      <path d="M35 75h30v3H35Z" fill="#7a4a30" strokeWidth={1.4} />
      <path d="M48 55h4l3 14 -5 5 -5 -5Z" fill="#2f8fe8" strokeWidth={1.5} />
      <path d="M35 18v30q15 7 30 0V18Z" fill="#f0453f" />
      <Tint d="M59 21l5 -1v27l-5 2Z" fill="#bd2637" />
      <Tint d="M37 22l3 1v25l-3 -1Z" fill="#ff8f7a" />
      <ellipse cx={50} cy={18} rx={15} ry={4.5} fill="#ffcf9e" />
      <path d="M50 18q-2 -10 12 -8" stroke="#a98a62" strokeWidth={2.6} />
      {mood === "beaten" ? (
        <path d="M64 9q5 0 4 -4t5 -3" stroke="#9a97b5" />
      ) : (
        <path
          d="M65 1l2 5 6 -2 -3 5 5 4h-6l-1 6 -4 -5 -5 2 2 -6 -4 -4h6Z"
          fill="#ffe14d"
          stroke="#ff7a1f"
          strokeWidth={1.4}
        />
      )}
      <Both>
        <path d="M40 50l10 4 -6 5Z" fill={BONE} strokeWidth={1.4} />
        <rect x={35.5} y={25} width={13} height={11} rx={3} fill="#ffd9d0" strokeWidth={1.6} />
        <Eye mood={mood} x={42} y={30.5} size={0.8} />
      </Both>
      <Mouth mood={mood} y={41.5} size={0.75} />
    </>
  );
}
