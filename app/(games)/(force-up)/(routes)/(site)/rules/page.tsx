import type { ReactNode } from "react";
import { Rules } from "@/app/(games)/(force-up)/pages/rules";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("force-up.titles.rules");

export default function RulesPage(): ReactNode {
  return <Rules />;
}
