import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { currentCampaigner } from "@/app/_games/city-destroyer/pages/campaigner";
import { SubPage } from "@/app/_games/city-destroyer/pages/sub-page";
import { Shop } from "@/app/_games/city-destroyer/shop/shop";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cityShop");

async function ShopPage(): Promise<ReactNode> {
  const t = await getTranslations("city-destroyer.shop");
  return (
    <SubPage title={t("title")}>
      <Shop player={await currentCampaigner()} />
    </SubPage>
  );
}

export default withMessages(ShopPage, [
  "city-destroyer.abilities",
  "city-destroyer.monsters",
  "city-destroyer.points",
  "city-destroyer.powerUps",
  "city-destroyer.shop",
]);
