import type { ReactNode } from "react";
import { Campaign } from "@/app/_games/city-destroyer/campaign/campaign";
import { currentCampaigner } from "@/app/_games/city-destroyer/pages/campaigner";
import { Introduction } from "@/app/_games/city-destroyer/pages/introduction";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("city");

async function CityPage(): Promise<ReactNode> {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-6">
      <Introduction />
      <Campaign player={await currentCampaigner()} />
    </div>
  );
}

export default withMessages(CityPage, [
  "city-destroyer.abilities",
  "city-destroyer.board",
  "city-destroyer.campaign",
  "city-destroyer.demo",
  "city-destroyer.ending",
  "city-destroyer.layouts",
  "city-destroyer.monsters",
  "city-destroyer.powerUps",
  "city-destroyer.points",
  "city-destroyer.scenes",
  "city-destroyer.setup",
  "city-destroyer.tips",
  "sound",
  "city-destroyer.told",
  "opponent",
]);
