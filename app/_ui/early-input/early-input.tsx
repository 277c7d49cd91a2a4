import { getTranslations } from "next-intl/server";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { nonceOf } from "../server/page-headers";
import { holdEarlyInput } from "./hold";
import { ReplayEarlyInput } from "./replay";

/** A page is drawn before its scripts arrive. This keeps what the reader does meanwhile. */
export async function EarlyInput({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getTranslations("scripts");
  return (
    <>
      <script
        nonce={nonceOf(await headers())}
        // A browser hides the nonce from scripts.
        suppressHydrationWarning
      >{`(${String(holdEarlyInput)})()`}</script>
      <div className="scripts-note" aria-live="polite">
        <p data-when="awaited">{t("awaited")}</p>
        <p data-when="missing">
          {t("missing")}
          <a href="" className="button">
            {t("reload")}
          </a>
        </p>
      </div>
      {children}
      <ReplayEarlyInput />
    </>
  );
}
