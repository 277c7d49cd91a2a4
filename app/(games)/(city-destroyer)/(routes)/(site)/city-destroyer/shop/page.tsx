import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { currentCampaigner } from "@/app/(games)/(city-destroyer)/pages/campaigner";
import { SubPage } from "@/app/(games)/(city-destroyer)/pages/sub-page";
import { Shop } from "@/app/(games)/(city-destroyer)/shop/shop";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("city-destroyer.titles.shop");

export default async function ShopPage(): Promise<ReactNode> {
  const t = await getTranslations("city-destroyer.shop");
  return (
    <SubPage title={t("title")}>
      <Shop player={await currentCampaigner()} />
    </SubPage>
  );
}
