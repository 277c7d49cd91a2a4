import type { ReactNode } from "react";
import { Arm, Both, Eye, Mouth, Tint, type Posed } from "../parts";

/** A one-eyed brick golem in a hard hat, with a plan and a hammer. */
export function Architect({ mood }: Posed): ReactNode {
  return (
    <>
      <Both>
        <path d="M31 78h15v16H26v-7h5Z" fill="#9097b3" />
      </Both>
      <Arm mood={mood} x={31} y={55} fill="#c65b3a" hand="#aab1cb" width={9}>
        <path d="M-2 -14h4v26h-4Z" fill="#e3b06b" />
        <rect x={-9} y={-21} width={18} height={10} rx={2} fill="#d5dbef" />
      </Arm>
      <g transform="matrix(-1 0 0 1 100 0)">
        <Arm mood={mood} x={31} y={55} fill="#c65b3a" hand="#aab1cb" width={9}>
          <rect x={-4} y={-18} width={8} height={32} rx={2} fill="#3d9bf5" />
          <path d="M-1 -14v6M2 -13v3" stroke="#fff" strokeWidth={1} />
        </Arm>
      </g>
      <path d="M28 27h44l2 28 -4 26H30l-4 -26Z" fill="#e0764a" />
      <Tint d="M66 28h5l2 27 -4 25h-5l4 -25Z" fill="#b84f33" />
      <path
        d="M29 37h8M63 37h8M28 46h7M65 46h7M28 55h8M64 55h8M29 64h42M33 37v9M67 46v9M38 64v8M52 64v8M64 64v8M45 60v4M59 59v5"
        stroke="#8d3626"
        strokeWidth={1.3}
      />
      <path d="M28 71h44v7H28Z" fill="#6e4630" />
      <rect x={45} y={70} width={10} height={9} rx={1.5} fill="#ffd83d" strokeWidth={1.5} />
      <Eye mood={mood} y={38} size={1.6} fill="#d3f6ff" />
      <Mouth mood={mood} y={53} size={1.05} />
      <path d="M28 25Q29 7 50 7t22 18Z" fill="#ffcb2e" />
      <Tint d="M33 21q2 -8 9 -10q-4 5 -4 10Z" fill="#fff2ac" />
      <path d="M45 5h10v18H45Z" fill="#ffdf66" strokeWidth={1.5} />
      <rect x={22} y={23} width={56} height={6} rx={3} fill="#f5a91e" />
    </>
  );
}
