import { useTranslations } from "next-intl";
import { useId, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import type { ReplayControlsProps } from "@/app/_ui/session/replay/replay-controls";
import type { Color } from "@/lib/games/force-up/rules/names";
import type { Side } from "@/lib/games/force-up/rules/schemas";
import { other } from "@/lib/games/force-up/rules/state";
import type { TurnReview } from "@/lib/games/force-up/study/review";
import { variables } from "../board/pieces";
import type { Names, Translate } from "../words";
import { describeChances, shareOf } from "./chances";

/** Across and down, from 0 to 1. */
type Point = { x: number; y: number };

const EVEN = 0.5;

interface ChancesGraphProps {
  reviews: TurnReview[];
  names: Names;
  colors: [Color, Color];
  top: Side;
  replay: ReplayControlsProps;
}

function describeTurn(t: Translate, review: TurnReview, names: Names, top: Side): string {
  const { turn, seat, mistake } = review;
  const chances = describeChances(t, review.chances, names, top);
  if (!mistake) return t("study.review.point", { turn, chances });
  const type = t(`study.review.${mistake.type}`);
  return t("study.review.markedPoint", { turn, chances, mistake: type, name: names[seat] });
}

/** The winning chances after each turn. It is also a slider that moves the replay. */
export function ChancesGraph({
  reviews,
  names,
  colors,
  top,
  replay,
}: ChancesGraphProps): ReactNode {
  const t = useTranslations("force-up");
  const { lastTurn } = replay;
  const turn = Math.max(0, replay.turn);
  const current = reviews[turn - 1];
  const pointOf = (review: TurnReview): Point => ({
    x: review.turn / lastTurn,
    y: shareOf(other(top), review.chances),
  });
  const points = [{ x: 0, y: EVEN }, ...reviews.map(pointOf)];

  function go(wanted: number): void {
    const target = Math.max(0, Math.min(lastTurn, wanted));
    if (target !== replay.turn) replay.onGo(target);
  }
  function follow({ buttons, clientX, currentTarget }: PointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.firstElementChild!.getBoundingClientRect();
    if (buttons === 1) go(Math.round(((clientX - left) / width) * lastTurn));
  }
  // Left and Right step through a replay wherever the focus is.
  function onKeyDown(event: KeyboardEvent): void {
    const wanted = { ArrowUp: turn + 1, ArrowDown: turn - 1, Home: 0, End: lastTurn }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    go(wanted);
  }

  const unreviewed = turn > 0 ? t("study.review.pendingPoint", { turn }) : t("replay.start");
  return (
    <>
      <div
        role="slider"
        tabIndex={0}
        className="graph"
        aria-label={t("study.review.graph")}
        aria-valuemin={0}
        aria-valuemax={lastTurn}
        aria-valuenow={turn}
        aria-valuetext={current ? describeTurn(t, current, names, top) : unreviewed}
        onPointerDown={follow}
        onPointerMove={follow}
        onKeyDown={onKeyDown}
      >
        <div className="graph-plot" aria-hidden>
          <Lead points={points} color={colors[top]} half="upper" />
          <Lead points={points} color={colors[other(top)]} half="lower" />
          <span className="graph-cursor" style={variables({ x: turn / lastTurn })} />
          {points[turn] && <span className="graph-dot" style={variables(points[turn])} />}
          {reviews.map(
            (review) =>
              review.mistake && (
                <span
                  key={review.turn}
                  className="mistake-mark"
                  data-type={review.mistake.type}
                  style={variables(pointOf(review))}
                />
              ),
          )}
        </div>
      </div>
      <ol className="sr-only" aria-label={t("study.review.graph")}>
        {reviews.map((review) => (
          <li key={review.turn}>{describeTurn(t, review, names, top)}</li>
        ))}
      </ol>
    </>
  );
}

/** The curve in one player's colour, cut to the half of the graph in which they lead. */
function Lead({
  points,
  color,
  half,
}: {
  points: Point[];
  color: Color;
  half: "upper" | "lower";
}): ReactNode {
  const id = useId();
  const curve = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" data-color={color} data-half={half}>
      <linearGradient
        id={id}
        gradientUnits="userSpaceOnUse"
        x1={0}
        x2={0}
        y1={EVEN}
        y2={half === "upper" ? 0 : 1}
      >
        <stop offset={0} stopOpacity={0.15} />
        <stop offset={1} stopOpacity={0.8} />
      </linearGradient>
      <path d={`${curve}V${EVEN}Z`} fill={`url(#${id})`} />
      <path d={curve} className="graph-curve" />
    </svg>
  );
}
