import type { ReactNode } from "react";
import { Campaign } from "@/app/(games)/(city-destroyer)/campaign/campaign";
import { currentCampaigner } from "@/app/(games)/(city-destroyer)/pages/campaigner";
import { Introduction } from "@/app/(games)/(city-destroyer)/pages/introduction";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("city-destroyer.name");

export default async function CityPage(): Promise<ReactNode> {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-6">
      <Introduction />
      <Campaign player={await currentCampaigner()} />
    </div>
  );
}
