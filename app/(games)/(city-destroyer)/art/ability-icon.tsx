import type { ReactNode } from "react";
import type { Ability, PowerUp } from "@/lib/games/city-destroyer/rules/names";

type IconName = Ability | PowerUp | "none";

/** A filled shape, and the lines that go with it. */
const ICONS: Record<IconName, [solid: string, lines: string]> = {
  none: ["M7 17q0 -5 5 -5t5 5q0 4 -5 4t-5 -4ZM4 6l3 4 -2 2ZM12 3l1.5 6h-3ZM20 6l-1 6 -2 -2Z", ""],
  lightning: ["M14 2L5 13h6l-1 9 9 -12h-6Z", ""],
  bomb: ["M10 8a6.5 6.5 0 1 0 .01 0Z", "M14 10l3 -3M20 4l1 -1M17 3V2M21 7h1"],
  earthquake: ["M2 13h7l2 3 -3 2 2 3H2ZM22 13h-8l2 3 -3 2 1 3h8Z", "M2 7h4l2 -4 4 6 3 -6 2 4h5"],
  volcano: ["M9 11l3 2 3 -2 6 10H3Z", "M12 7V2M8 7L5 4M16 7l3 -3"],
  thunder: [
    "M6 12a3.5 3.5 0 0 1 0 -7q5 -5 10 0q6 0 5 5l-2 2Z",
    "M13 13l-3 4h4l-3 5M5 16l-1 3M19 16l-1 3",
  ],
  "time-limit": ["M12 14V9a5 5 0 0 1 5 5Z", "M12 6a8 8 0 1 0 .01 0ZM9 2h6M12 2v4"],
  double: ["M10 10h11v11H10Z", "M6 14H3V3h11v3"],
  decay: [
    "M11 3q6 7 6 11a6 6 0 0 1 -12 0q0 -4 6 -11ZM20 4a1.2 1.2 0 1 0 .01 0Z",
    "M21 11v.1M21 20v.1",
  ],
  recharge: ["M13 7l-4 6h3l-1 4 4 -6h-3Z", "M20 7a9.3 9.3 0 1 0 1.3 6M21 2v5h-4"],
  "heavy-hit": ["M7 9h10l4 12H3Z", "M12 3a3 3 0 1 0 .01 0Z"],
  hint: ["M9 16c0 -3 -3 -3 -3 -7a6 6 0 0 1 12 0c0 4 -3 4 -3 7Z", "M10 20.500h4"],
};

/** Decoration only, in the colour of the text around it. */
export function AbilityIcon({
  name,
  className = "size-6",
}: {
  name: IconName;
  className?: string;
}): ReactNode {
  const [solid, lines] = ICONS[name];
  return (
    <svg
      viewBox="0 0 24 24"
      className={className}
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      data-icon={name}
      aria-hidden
    >
      <path d={solid} fill="currentColor" strokeWidth={1.4} />
      {lines && <path d={lines} fill="none" strokeWidth={2} />}
    </svg>
  );
}
