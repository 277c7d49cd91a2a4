import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { LeadersTable } from "@/app/(games)/(city-destroyer)/pages/leaders-table";
import { CITY_PATHS } from "@/app/(games)/(city-destroyer)/paths";
import { Poster } from "@/app/(games)/(city-destroyer)/pages/poster";
import { SubPage } from "@/app/(games)/(city-destroyer)/pages/sub-page";
import { Link } from "@/app/_ui/kit/link";
import { withNext, type SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { pointsLeaders } from "@/lib/games/city-destroyer/server/leaderboard";

export const generateMetadata = titled("city-destroyer.titles.leaders");

const TABS = {
  everyone: CITY_PATHS.leaderboard,
  friends: `${CITY_PATHS.leaderboard}?among=friends`,
};

/** Where each kind of empty list leads. */
const REMEDIES = {
  everyone: CITY_PATHS.home,
  friends: "/people",
  visitor: withNext("/sign-in", TABS.friends),
};

export default async function PointsPage(props: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const t = await getTranslations("city-destroyer.leaders");
  const player = await currentPlayer();
  const among = (await props.searchParams).among === "friends" ? "friends" : "everyone";
  const list = among === "friends" && !player ? "visitor" : among;
  const leaders =
    list === "visitor" ? [] : await pointsLeaders(list === "friends" ? player?.id : undefined);
  const rivals = leaders.filter(({ username }) => username !== player?.username);
  return (
    <SubPage title={t("title")} narrow>
      <nav aria-label={t("among")} className="grid grid-cols-2 gap-2">
        {(["everyone", "friends"] as const).map((tab) => (
          <Link
            key={tab}
            href={TABS[tab]}
            className="button aria-[current]:border-accent aria-[current]:text-accent"
            aria-current={tab === among ? "page" : undefined}
          >
            {t(tab)}
          </Link>
        ))}
      </nav>
      {leaders.length > 0 && <LeadersTable leaders={leaders} you={player?.username} />}
      {(among === "friends" ? rivals : leaders).length === 0 && (
        <section className="card overflow-hidden text-center">
          <Poster className="h-36" />
          <div className="grid justify-items-center gap-3 p-6">
            <h2 className="text-2xl">{t(`empty.${list}.title`)}</h2>
            <p className="max-w-sm text-muted">{t(`empty.${list}.text`)}</p>
            <Link href={REMEDIES[list]} className="button primary">
              {t(`empty.${list}.action`)}
            </Link>
          </div>
        </section>
      )}
      <p className="text-sm text-muted">{t("about")}</p>
    </SubPage>
  );
}
