import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { profilePath } from "@/app/_ui/paths";
import type { PointsLeader } from "@/lib/games/city-destroyer/server/endpoints";

const MEDALS = ["bg-[#ffc93c]", "bg-[#cfd3e4]", "bg-[#e5a06b]"];

export function LeadersTable({
  leaders,
  you,
}: {
  leaders: PointsLeader[];
  you?: string;
}): ReactNode {
  const t = useTranslations("city-destroyer.leaders");
  const format = useFormatter();
  return (
    <div className="card p-3 sm:p-5">
      <table className="w-full [&_:is(td,th)]:p-2">
        <thead className="text-left text-sm text-muted">
          <tr>
            <th className="w-10">{t("rank")}</th>
            <th>{t("player")}</th>
            <th className="text-right">{t("cities")}</th>
            <th className="text-right">{t("points")}</th>
          </tr>
        </thead>
        <tbody className="font-display text-lg">
          {leaders.map(({ username, earned, levelsWon }) => {
            // Equal points share a rank.
            const ahead = leaders.findIndex((leader) => leader.earned === earned);
            const medal = MEDALS[ahead];
            return (
              <tr
                key={username}
                className={`border-t border-line ${username === you ? "bg-sunken" : ""}`}
              >
                <td>
                  <span
                    className={`grid size-8 place-items-center rounded-full ${medal ? `${medal} font-semibold text-[#1b1838]` : "text-muted"}`}
                  >
                    {ahead + 1}
                  </span>
                </td>
                <td className="wrap-anywhere">
                  <Link href={profilePath(username)} className="link">
                    <bdi>{username}</bdi>
                  </Link>
                </td>
                <td className="text-right text-muted">{levelsWon}</td>
                <td className="text-right font-semibold">{format.number(earned)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
