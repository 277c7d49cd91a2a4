import type { ReactNode } from "react";
import { LocalReplay } from "@/app/(games)/(city-destroyer)/local/local-replay";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("meta.pages.replay");

export default function LocalReplayPage(): ReactNode {
  return <LocalReplay />;
}
