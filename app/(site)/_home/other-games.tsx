import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OTHER_UIS } from "@/app/(games)/registry";
import { GameName } from "@/app/_ui/kit/game-name";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";

/** The ways to the other games from a player's home page. */
export function OtherGameLinks(): ReactNode {
  const t = useTranslations("home");
  return (
    <section aria-labelledby="more-games">
      <h2 id="more-games" className="mb-3 text-xl">
        {t("moreGames")}
      </h2>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-3">
        {OTHER_UIS.map(({ kind, Picture }) => (
          <Link
            key={kind}
            href={`/${kind}`}
            className="card flex items-center gap-3 p-3 hover:border-accent"
          >
            {Picture && <Picture />}
            <span className="grow font-display text-lg font-semibold">
              <GameName kind={kind} />
            </span>
            <Icon name="forward" />
          </Link>
        ))}
      </div>
    </section>
  );
}
