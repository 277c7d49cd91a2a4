import type { ReactNode } from "react";
import { LocalPlay } from "@/app/(games)/(cards)/local/local-play";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cards.name");

export default function PlayPage(): ReactNode {
  return <LocalPlay />;
}
