import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "../../kit/link";
import { isIphoneInBrowser } from "../../browser/push";
import { useBrowserFact } from "../../browser/use-browser";
import { useStored } from "../../browser/use-stored";

/** Shown over a player's powers while they wait, until it is answered. Push is set up on each device. */
export function AlertsOffer({ username }: { username: string }): ReactNode {
  const t = useTranslations("table.offer");
  const [answered, setAnswered] = useStored<boolean>(`alerts-offered:${username}`);
  const iphone = useBrowserFact(isIphoneInBrowser);
  if (answered) return null;
  return (
    <aside className="table-offer card" aria-label={t("title")}>
      <p className="text-[0.8rem]/4 lg:text-sm">
        <strong className="block font-display text-base font-semibold">{t("title")}</strong>
        {t(iphone ? "iphone" : "text")}
      </p>
      <div className="grid shrink-0 gap-1 text-sm">
        <Link
          href="/account/alerts"
          className="button primary min-h-9"
          onClick={() => setAnswered(true)}
        >
          {t("accept")}
        </Link>
        <button className="link min-h-7" onClick={() => setAnswered(true)}>
          {t("decline")}
        </button>
      </div>
    </aside>
  );
}
