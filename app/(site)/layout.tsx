import type { ReactNode } from "react";
import { SiteMessages } from "@/app/_ui/messages/sent-messages";
import { SiteFrame } from "./site-frame";

export default function SiteLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <SiteMessages>
      <SiteFrame>{children}</SiteFrame>
    </SiteMessages>
  );
}
