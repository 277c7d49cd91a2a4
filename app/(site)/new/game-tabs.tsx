import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GameName } from "@/app/_ui/kit/game-name";
import { Link } from "@/app/_ui/kit/link";
import { newGamePath } from "@/app/_ui/paths";
import { ALL_UIS } from "@/app/(games)/registry";

/** A link for each game, which keeps the opponent that the page was opened with. */
export function GameTabs({
  current,
  query,
}: {
  current: string;
  query: Record<string, string>;
}): ReactNode {
  const t = useTranslations("nav");
  return (
    <nav aria-label={t("whichGame")} className="flex flex-wrap gap-2">
      {ALL_UIS.map(({ kind }) => (
        <Link
          key={kind}
          href={newGamePath(kind, query)}
          replace
          aria-current={kind === current ? "page" : undefined}
          className="button aria-[current]:border-accent aria-[current]:text-accent"
        >
          <GameName kind={kind} />
        </Link>
      ))}
    </nav>
  );
}
