import { getTranslations } from "next-intl/server";
import Image from "next/image";
import type { ReactNode } from "react";
import logo from "../icon.svg";
import { Icon } from "../_ui/icon";
import { Link } from "../_ui/link";
import { ThemeToggle } from "../_ui/theme-toggle";
import { currentPlayer } from "../_ui/viewer";

const NAV_LINK =
  "font-display text-muted hover:text-ink flex min-h-11 items-center gap-1.5 rounded-xl px-2 font-medium sm:px-3";

/** The header and footer of every page but a game's own. */
export default async function SiteLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const t = await getTranslations("nav");
  // The rules and the set-up screen need no database, so the header must not either.
  const player = await currentPlayer().catch(() => null);
  return (
    <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-4 sm:px-6">
      <a href="#content" className="button primary absolute -top-20 z-10 focus:top-2">
        {t("skip")}
      </a>
      <header className="flex h-16 items-center justify-between">
        <Link
          href="/"
          className="flex items-center gap-2 rounded-lg font-display text-xl font-semibold whitespace-nowrap"
        >
          <Image src={logo} alt="" width={30} height={30} unoptimized />
          {t("site")}
        </Link>
        <nav aria-label={t("main")} className="-mr-2 flex items-center">
          {player && (
            <>
              <Link href="/" className={`${NAV_LINK} max-sm:hidden`}>
                {t("games")}
              </Link>
              <Link href="/history" className={NAV_LINK}>
                {t("history")}
              </Link>
            </>
          )}
          <Link href="/rules" className={NAV_LINK}>
            {t("rules")}
          </Link>
          {player ? (
            <Link
              href="/account"
              className={NAV_LINK}
              aria-label={t("account", { name: player.username })}
            >
              <Icon name="person" />
              <bdi className="max-w-40 truncate max-sm:hidden">{player.username}</bdi>
            </Link>
          ) : (
            <Link href="/sign-in" className={NAV_LINK}>
              {t("signIn")}
            </Link>
          )}
        </nav>
      </header>
      <main id="content" className="grow pt-2 pb-12 sm:pt-6">
        {children}
      </main>
      <footer className="-mx-2 flex flex-wrap items-center justify-between border-t border-line py-2 text-sm">
        <a href="/api/v1/openapi.json" className={NAV_LINK}>
          {t("api")}
        </a>
        <ThemeToggle className={`${NAV_LINK} cursor-pointer`} />
      </footer>
    </div>
  );
}
