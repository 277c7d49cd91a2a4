import type { ReactNode } from "react";
import { Rules } from "@/app/_games/force-up/pages/rules";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("rules");

function RulesPage(): ReactNode {
  return <Rules />;
}

export default withMessages(RulesPage, [
  "force-up.board",
  "force-up.colors",
  "force-up.demos",
  "force-up.powers",
  "force-up.rules",
  "force-up.table",
  "force-up.told",
]);
