import type { ReactNode } from "react";
import { MAIN_UI } from "@/app/_games/registry";
import { titled } from "@/app/_ui/titled";

export const generateMetadata = titled("rules");

export default function RulesPage(): ReactNode {
  return <MAIN_UI.Rules />;
}
