import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { CITY_PATHS } from "../paths";
import { Poster } from "./poster";

export function Feature(): ReactNode {
  const t = useTranslations("city-destroyer");
  return (
    <section className="card grid overflow-hidden md:grid-cols-2">
      <Poster className="h-40 md:h-auto" />
      <div className="p-6 sm:p-8">
        <h2 className="text-3xl sm:text-4xl">{t("name")}</h2>
        <p className="mt-2 mb-5 text-muted sm:text-lg">{t("feature.text")}</p>
        <div className="flex flex-wrap gap-3 *:max-sm:grow">
          <Link href={CITY_PATHS.home} className="button">
            {t("feature.play")}
          </Link>
          <Link href={CITY_PATHS.lesson} className="button">
            {t("feature.lesson")}
          </Link>
        </div>
      </div>
    </section>
  );
}

export function Leaders(): ReactNode {
  const t = useTranslations("city-destroyer.leaders");
  return (
    <Link href={CITY_PATHS.leaderboard} className="button">
      {t("link")}
    </Link>
  );
}
