import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import type { HighScoreJson } from "@/lib/games/falling-blocks/server/endpoints";

export interface ScoreRow {
  name: string;
  score: number;
  lines: number;
  /** An address, or what to do. */
  watch: string | (() => void);
}

export function rowsOf(scores: HighScoreJson[]): ScoreRow[] {
  return scores.map(({ username: name, score, lines, gameId }) => ({
    ...{ name, score, lines },
    watch: `/games/${gameId}/replay`,
  }));
}

export function ScoreTable({
  caption,
  rows,
  you,
}: {
  caption: string;
  rows: ScoreRow[];
  you?: string;
}): ReactNode {
  const t = useTranslations("falling-blocks.scores");
  const format = useFormatter();
  return (
    <div className="card p-3">
      <table className="w-full [&_:is(td,th)]:px-1.5">
        <caption className="px-1.5 pb-1 text-left font-display text-xl font-semibold">
          {caption}
        </caption>
        <thead className={rows.length === 0 ? "sr-only" : "text-left text-sm text-muted"}>
          <tr>
            <th className="w-7">{t("rank")}</th>
            <th>{t("player")}</th>
            <th className="text-right">{t("score")}</th>
            <th className="text-right">{t("rows")}</th>
            <th className="w-11">
              <span className="sr-only">{t("replay")}</span>
            </th>
          </tr>
        </thead>
        <tbody className="font-display">
          {rows.map(({ name, score, lines, watch }, index) => {
            const control = { className: "icon-button h-9", "aria-label": t("watch", { name }) };
            return (
              <tr
                key={name}
                className={`border-t border-line ${name === you ? "bg-sunken text-accent" : ""}`}
              >
                <td className="text-muted">{index + 1}</td>
                <td className="wrap-anywhere">
                  <bdi>{name}</bdi>
                </td>
                <td className="text-right font-semibold tabular-nums">{format.number(score)}</td>
                <td className="text-right text-muted tabular-nums">{format.number(lines)}</td>
                <td className="leading-none">
                  {typeof watch === "string" ? (
                    <Link href={watch} {...control}>
                      <Icon name="play" />
                    </Link>
                  ) : (
                    <button onClick={watch} {...control}>
                      <Icon name="play" />
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length === 0 && <p className="px-1.5 py-3 text-muted">{t("empty")}</p>}
    </div>
  );
}
