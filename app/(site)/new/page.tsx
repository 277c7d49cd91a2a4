import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { MAIN_UI } from "@/app/_games/registry";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/titled";
import { currentPlayer } from "@/app/_ui/viewer";

export const generateMetadata = titled("newGame");

export default async function NewGamePage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const t = await getTranslations("meta.pages");
  const { by, name } = await searchParams;
  return (
    <div className="mx-auto grid max-w-4xl gap-4">
      <h1 className="text-3xl sm:text-4xl">{t("newGame")}</h1>
      <MAIN_UI.Setup
        signedIn={(await currentPlayer().catch(() => null)) !== null}
        opponent={{
          by: by === "name" || by === "screen" ? by : "link",
          name: typeof name === "string" ? name : "",
        }}
      />
    </div>
  );
}
