import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Time } from "@/app/_ui/kit/time";
import type { ProfileJson } from "@/lib/service/api/people";

const [WIDTH, HEIGHT, AXIS, MARGIN] = [320, 140, 34, 8];
const ROUND_TO = 50;

/** The rating before the first game shown, and after each one. Expects at least one game. */
export function RatingGraph({
  history,
}: Pick<ProfileJson["ratings"][number], "history">): ReactNode {
  const t = useTranslations("ratings");
  const values = [history[0]!.before, ...history.map(({ after }) => after)];
  const low = Math.floor((Math.min(...values) - 1) / ROUND_TO) * ROUND_TO;
  const high = Math.ceil((Math.max(...values) + 1) / ROUND_TO) * ROUND_TO;
  const x = (index: number): number => AXIS + (index * (WIDTH - AXIS - MARGIN)) / history.length;
  const y = (value: number): number =>
    MARGIN + ((high - value) * (HEIGHT - 2 * MARGIN)) / (high - low);
  const line = values
    .map((value, index) => `${x(index).toFixed(1)},${y(value).toFixed(1)}`)
    .join(" ");
  const label = t("graph", {
    from: Math.round(values[0]!),
    to: Math.round(values.at(-1)!),
    games: history.length,
  });
  return (
    <figure>
      <svg role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="w-full">
        {[low, (low + high) / 2, high].map((value) => (
          <g key={value}>
            <path d={`M${AXIS} ${y(value)}H${WIDTH}`} className="stroke-line" />
            <text y={y(value) + 3.5} fontSize={10} className="fill-muted">
              {value}
            </text>
          </g>
        ))}
        <polygon
          points={`${AXIS},${y(low)} ${line} ${x(history.length)},${y(low)}`}
          className="fill-accent opacity-10"
        />
        <polyline
          points={line}
          className="fill-none stroke-accent"
          strokeWidth={2.5}
          strokeLinejoin="round"
        />
        <circle cx={x(history.length)} cy={y(values.at(-1)!)} r={4} className="fill-accent" />
      </svg>
      <figcaption className="flex justify-between gap-4 text-xs text-muted">
        <Time at={history[0]!.at} />
        {history.length > 1 && <Time at={history.at(-1)!.at} />}
      </figcaption>
    </figure>
  );
}
