import type { ReactNode } from "react";
import { BONE, Both, Eye, Mouth, Tint, type Posed } from "../parts";

/** A bodybuilder with no skin, who flexes until he is beaten. */
export function MrMuscle({ mood }: Posed): ReactNode {
  return (
    <>
      <Both>
        <path d="M39 68Q27 77 36 85l-1 4q-7 1 -7 5h17l1 -9q5 -6 4 -14Z" fill="#d63a4c" />
        <path d="M38 76q-2 4 1 8M43 77v7" stroke="#ffb3ab" strokeWidth={1.1} />
        <g transform={`rotate(${{ idle: -8, attack: -22, cheer: 14, beaten: -75 }[mood]} 32 45)`}>
          <path d="M34 39Q25 29 17 40l1 -13H8Q0 42 6 52q13 8 28 0Z" fill="#e8495a" />
          <path
            d="M19 42q6 -7 12 0M11 49q10 4 19 0M11 31q-3 7 -2 12M14 32v9"
            stroke="#ffb3ab"
            strokeWidth={1.1}
          />
          <rect x={7} y={16} width={15} height={12} rx={5} fill="#e8495a" />
          <path d="M8 28h10" stroke={BONE} strokeWidth={2.6} />
          <path d="M13 17v4M17 17v4" strokeWidth={1.1} />
        </g>
      </Both>
      <path d="M42 30L28 40q0 16 11 30h22q11 -14 11 -30L58 30Z" fill="#d63a4c" />
      <Both>
        <path d="M50 40q-13 -4 -19 3q2 13 19 9Z" fill="#f4666f" strokeWidth={1.5} />
        <path d="M35 44l12 -1M37 47.500l10 -1.5" stroke="#ffd0c6" strokeWidth={1} />
        <path d="M42 55h8v6h-7ZM43 61h7v6h-6Z" fill="#f88c8a" strokeWidth={1.2} />
      </Both>
      <path d="M37 69h26l-9 10h-8Z" fill="#3d7bf5" />
      <path d="M37 67h26v4H37Z" fill="#ffd83d" strokeWidth={1.4} />
      <path d="M37 19Q37 5 50 5t13 14l-1 13q-12 11 -24 0Z" fill="#e8495a" />
      <Tint d="M41 11q9 -8 18 0l-9 4Z" fill="#ffe3d6" />
      <Both>
        <Eye mood={mood} x={44} y={19} size={0.8} />
      </Both>
      <Mouth mood={mood} y={28.5} size={0.75} />
    </>
  );
}
