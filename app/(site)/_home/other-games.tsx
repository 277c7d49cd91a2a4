// The three games that follow Force Up.
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Thumbnail as CardsPicture } from "@/app/_games/cards/art/thumbnail";
import { CardsPresentation } from "@/app/_games/cards/pages/presentation";
import { LIBRARY_PATH, setUpPath } from "@/app/_games/cards/paths";
import { CITY_PATHS } from "@/app/_games/city-destroyer/pages/paths";
import { Poster } from "@/app/_games/city-destroyer/pages/poster";
import { Presentation } from "@/app/_games/falling-blocks/pages/presentation";
import { Thumbnail as BlocksPicture } from "@/app/_games/falling-blocks/well/pictures";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";

function CityFeature(): ReactNode {
  const t = useTranslations("landing.city");
  return (
    <section className="card grid overflow-hidden md:grid-cols-2">
      <Poster className="h-40 md:h-auto" />
      <div className="p-6 sm:p-8">
        <h2 className="text-3xl sm:text-4xl">{t("title")}</h2>
        <p className="mt-2 mb-5 text-muted sm:text-lg">{t("text")}</p>
        <div className="flex flex-wrap gap-3 *:max-sm:grow">
          <Link href={CITY_PATHS.home} className="button">
            {t("play")}
          </Link>
          <Link href={CITY_PATHS.lesson} className="button">
            {t("lesson")}
          </Link>
        </div>
      </div>
    </section>
  );
}

export function OtherGames(): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-1 gap-5">
      <h2 className="text-2xl">{t("home.moreGames")}</h2>
      <CityFeature />
      <Presentation heading="h2" />
      <CardsPresentation heading="h2">
        <Link href={setUpPath("rummy", { by: "computer" })} className="button">
          {t("cards.pages.playRummy")}
        </Link>
        <Link href={LIBRARY_PATH} className="button">
          {t("cards.pages.open")}
        </Link>
      </CardsPresentation>
    </div>
  );
}

/** The ways to them from a player's own games. */
export function OtherGameLinks(): ReactNode {
  const t = useTranslations();
  const games = [
    ["city", CITY_PATHS.home, <Poster key="city" className="size-16 rounded-lg" />],
    ["blocks", "/falling-blocks", <BlocksPicture key="blocks" view={{ wells: [] }} size={64} />],
    ["cards", LIBRARY_PATH, <CardsPicture key="cards" size={64} />],
  ] as const;
  return (
    <section aria-labelledby="more-games">
      <h2 id="more-games" className="mb-3 text-xl">
        {t("home.moreGames")}
      </h2>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-3">
        {games.map(([name, href, picture]) => (
          <Link
            key={name}
            href={href}
            className="card flex items-center gap-3 p-3 hover:border-accent"
          >
            {picture}
            <span className="grow font-display text-lg font-semibold">{t(`nav.${name}`)}</span>
            <Icon name="forward" />
          </Link>
        ))}
      </div>
    </section>
  );
}
