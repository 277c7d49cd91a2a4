import type { ReactNode } from "react";
import type { Region } from "../regions";

/** Three things that stand about in each region. Each has its foot at the origin. */
export const LANDMARKS: Record<Region["id"], [ReactNode, ReactNode, ReactNode]> = {
  coast: [
    <g key="palm">
      <path d="M-3 0q5-18 1-34h5q6 18 1 34z" fill="#8a5a34" />
      <path
        d="M0-34q-14-9-24 5 12-5 24-5-8-15-20-12 12 4 20 12 3-17 17-15-11 5-17 15 17-8 25 7-13-7-25-7"
        fill="#1f7a4d"
        stroke="#1f7a4d"
        strokeWidth={3}
      />
    </g>,
    <g key="lighthouse">
      <path d="M-11 0l4-42h14l4 42z" fill="#fdf6e6" />
      <path d="M-10-9l1-10H9l1 10zM-8-28l1-9H7l1 9zM-9-52l9-9 9 9z" fill="#e2504c" />
      <path d="M-6-42v-10H6v10z" fill="#ffe27a" />
    </g>,
    <path key="shrub" d="M-15 0a8 8 0 0 1 6-12 10 10 0 0 1 18 0 8 8 0 0 1 6 12z" fill="#2f9159" />,
  ],
  flats: [
    <path
      key="cactus"
      d="M0-2v-32M0-12h-10v-12M0-18h10v-11"
      fill="none"
      stroke="#3f7d45"
      strokeWidth={7}
    />,
    <g key="mesa">
      <path d="M-38 0l12-16 4-26h36l5 22L36 0z" fill="#b5522f" />
      <path d="M4-42h10l5 22L36 0H10z" fill="#8f3d26" />
      <path d="M-22-42h36l1 6h-38z" fill="#e58a4e" />
    </g>,
    <g key="keg">
      <path d="M-8 0q-5-10 0-20H8q5 10 0 20z" fill="#c23b32" />
      <path d="M-10-6h20M-10-14h20M0-20q0-8 7-7" fill="none" stroke="#4a2318" strokeWidth={2} />
      <circle cx={8} cy={-27} r={3} fill="#fff0a0" />
    </g>,
  ],
  woods: [
    <g key="pine">
      <path d="M-3 0v-9h6v9z" fill="#5b3a22" />
      <path d="M-18-8l11-16h-6L0-48l13 24H7l11 16z" fill="#1d6647" />
      <path d="M0-48l13 24H7l11 16H0z" fill="#15503a" />
    </g>,
    <g key="crane" fill="none" stroke="#ffc93c" strokeWidth={2.5}>
      <path d="M-5 0v-56H5V0L-5-12 5-24-5-36 5-48M-18-50h54L0-64zM30-50v18" />
      <path d="M21-32h18v7H21z" fill="#a9713c" stroke="none" />
    </g>,
    <g key="logs" fill="#e3b877" stroke="#6b4426" strokeWidth={2.5}>
      <circle cx={-6} cy={-5} r={5} />
      <circle cx={6} cy={-5} r={5} />
      <circle cy={-14} r={5} />
    </g>,
  ],
  peaks: [
    <g key="peak">
      <path d="M-32 0L0-50 32 0z" fill="#7f9cc9" />
      <path d="M0-50L32 0H6z" fill="#607cb0" />
      <path d="M0-50l13 20-8-3-5 7-6-7-7 3z" fill="#fff" />
    </g>,
    <g key="dial" stroke="#4b3a6b" strokeWidth={3}>
      <path d="M-20 0a25 25 0 1 1 40 0z" fill="#fff3cf" stroke="#c99a35" strokeWidth={5} />
      <path d="M-9-26L0-14l13-5M0-35v2M-20-15h2" fill="none" />
    </g>,
    <path key="ice" d="M-14 0l5-16 5 9 5-19 6 17 3-5 4 14z" fill="#8fd3ee" />,
  ],
  crater: [
    <g key="crystals">
      <path d="M-4 0l-12-22 2-10 8 6L2 0zM4 0l12-22-2-10-8 6z" fill="#3fc9b4" />
      <path d="M-5 0l-2-34 7-11 7 11L5 0z" fill="#8ff7e0" />
    </g>,
    <g key="saucer">
      <path d="M-8-30L-20 0h40L8-30z" fill="#b6ff8a" opacity={0.3} />
      <circle cy={-40} r={10} fill="#b6ff8a" />
      <ellipse cy={-34} rx={26} ry={7} fill="#cfcbea" />
      <path d="M-14-33h.1M0-32h.1M14-33h.1" stroke="#e0489a" strokeWidth={4} />
    </g>,
    <ellipse key="pit" cy={-3} rx={19} ry={7} fill="#2b1c55" stroke="#7d62c4" strokeWidth={3} />,
  ],
};
