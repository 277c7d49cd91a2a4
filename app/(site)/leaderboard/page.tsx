import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { GameName } from "@/app/_ui/kit/game-name";
import { Link } from "@/app/_ui/kit/link";
import { Notice } from "@/app/_ui/kit/notice";
import { profilePath } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { ALL_RULES } from "@/lib/games/registry";
import { leaderboard } from "@/lib/service/ratings/tables";
import { ALL_UIS } from "@/app/(games)/registry";

export const generateMetadata = titled("meta.pages.leaderboard");

export default async function LeaderboardPage(): Promise<ReactNode> {
  const t = await getTranslations("ratings");
  const player = await currentPlayer();
  const boards = await Promise.all(
    ALL_RULES.map(async ({ kind }) => ({
      kind,
      leaders: await leaderboard(kind, new Date()),
    })),
  );
  const filled = boards.filter(({ leaders }) => leaders.length > 0);
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-5">
      <h1 className="text-3xl sm:text-4xl">{t("title")}</h1>
      {filled.length === 0 && (
        <Notice title={t("emptyTitle")} text={t("emptyText")}>
          <Link href="/new" className="button primary">
            {t("play")}
          </Link>
        </Notice>
      )}
      {filled.map(({ kind, leaders }) => (
        <div key={kind} className="card p-3 sm:p-5">
          <table className="w-full [&_:is(td,th)]:p-2">
            <caption className="px-2 text-left font-display text-xl font-semibold">
              <GameName kind={kind} />
            </caption>
            <thead className="text-left text-sm text-muted">
              <tr>
                <th className="w-10">{t("rank")}</th>
                <th>{t("player")}</th>
                <th className="text-right">{t("rating")}</th>
                <th className="text-right">{t("games")}</th>
              </tr>
            </thead>
            <tbody className="font-display text-lg">
              {leaders.map(({ username, rating, provisional, games }, index) => (
                <tr
                  key={username}
                  className={`border-t border-line ${username === player?.username ? "bg-sunken" : ""}`}
                >
                  <td className="text-muted">{index + 1}</td>
                  <td className="wrap-anywhere">
                    <Link href={profilePath(username)} className="link">
                      <bdi>{username}</bdi>
                    </Link>
                  </td>
                  <td className="text-right font-semibold">
                    {t("value", { rating: Math.round(rating), provisional: String(provisional) })}
                  </td>
                  <td className="text-right text-muted">{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
      <p className="text-sm text-muted">{t("about")}</p>
      {ALL_UIS.map(({ kind, Leaders }) => Leaders && <Leaders key={kind} />)}
    </div>
  );
}
