import type { ReactNode } from "react";
import { Arm, Both, Eye, Mouth, Tint, type Posed } from "../parts";

/** A spirit that wears a ruined skyline for a crown. */
export function GhostTown({ mood }: Posed): ReactNode {
  return (
    <>
      <path d="M29 34V15l5 3 4 -6 3 5v8h2V8l7 -6 4 7 4 -2v18h2V14l5 4 6 -3v19Z" fill="#7c7fb5" />
      <path
        d="M34 22v3M48 11v3M53 14v3M48 18v2M65 22v3"
        stroke="#ffe14d"
        strokeWidth={2.4}
        strokeLinecap="butt"
      />
      <Both>
        <Arm mood={mood} x={29} y={56} fill="#a5e6e6" />
      </Both>
      <path
        d="M25 48Q25 25 50 25t25 23q0 22 7 38l-12 -6 -3 13 -11 -10 -8 11 -7 -12 -11 9 -1 -12 -11 5q7 -16 7 -36Z"
        fill="#c9f7f2"
      />
      <Tint d="M66 32q8 6 8 16q0 22 5 35l-10 -5 -3 12 -8 -8q12 -20 8 -50" fill="#86cfd8" />
      <path d="M47 26l3 5 -4 3 3 4M27 66l6 2 -1 5 5 2" stroke="#4f93ab" strokeWidth={1.3} />
      <Both>
        <path
          d="M32 50v-8a7.5 7.5 0 0 1 15 0v8Z"
          fill={mood === "cheer" ? "#ffe14d" : "#39356e"}
          strokeWidth={1.5}
        />
        <Eye mood={mood} x={39.5} y={44} size={0.9} fill="#ffe14d" />
      </Both>
      <Mouth mood={mood} y={57} size={1.1} />
      <path d="M28 70q22 14 45 0" stroke="#595c94" strokeWidth={3.4} strokeDasharray="3 5" />
      <path
        d="M12 14l-5 11h5l-3 10 10 -14h-5l4 -7ZM86 9l-4 9h4l-2 9 9 -12h-5l4 -6Z"
        fill="#ffe14d"
        strokeWidth={1.2}
      />
    </>
  );
}
