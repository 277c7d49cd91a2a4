import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import { newGamePath } from "@/app/_ui/paths";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import { CITY_PATHS } from "../paths";
import { Poster } from "./poster";
import { UnfinishedLink } from "./unfinished-link";

const WAYS = [
  { way: "friend", href: newGamePath(KIND), icon: "people" },
  { way: "screen", href: newGamePath(KIND, { by: "screen" }), icon: "screen" },
  { way: "computer", href: newGamePath(KIND, { by: "computer" }), icon: "computer" },
] as const;

const PAGES = ["lesson", "rules", "shop", "leaderboard"] as const;

/** What the game is, and every way to it but the campaign. */
export function Introduction(): ReactNode {
  const t = useTranslations("city-destroyer");
  return (
    <div className="card overflow-hidden lg:sticky lg:top-2">
      <div className="max-lg:flex max-lg:flex-row-reverse">
        <Poster className="shrink-0 max-lg:w-24 max-lg:rounded-bl-2xl sm:max-lg:w-64 lg:h-44" />
        <div className="grow p-3 pb-1 lg:px-5 lg:pt-4">
          <h1 className="text-2xl lg:text-4xl">{t("name")}</h1>
          <p className="text-sm text-muted lg:mt-1 lg:text-base">{t("home.lead")}</p>
        </div>
      </div>
      <nav
        aria-label={t("home.ways")}
        className="grid grid-cols-3 gap-2 p-3 pb-1 lg:grid-cols-1 lg:gap-3 lg:px-5 lg:pb-3"
      >
        <UnfinishedLink>{t("home.unfinished")}</UnfinishedLink>
        {WAYS.map(({ way, href, icon }) => (
          <Link
            key={way}
            href={href}
            className="button max-lg:flex-col max-lg:gap-0.5 max-lg:px-1 max-lg:py-1.5 max-lg:text-sm lg:justify-start"
          >
            <Icon name={icon} className="size-5 text-accent" />
            {t(`home.${way}`)}
          </Link>
        ))}
        <div className="col-span-full flex flex-wrap justify-between px-1">
          {PAGES.map((page) => (
            <Link
              key={page}
              href={CITY_PATHS[page]}
              className="link flex min-h-11 items-center text-sm"
            >
              {t(`home.${page}`)}
            </Link>
          ))}
        </div>
      </nav>
    </div>
  );
}
