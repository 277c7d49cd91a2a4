import { connection } from "next/server";
import type { ReactNode } from "react";
import { LocalPlay } from "@/app/(games)/(city-destroyer)/local/local-play";
import { titled } from "@/app/_ui/server/titled";
import { config } from "@/lib/platform/config";

export const generateMetadata = titled("city-destroyer.name");

export default async function PlayPage(): Promise<ReactNode> {
  // The settings are there when the site runs, not when it is built.
  await connection();
  return <LocalPlay nodes={config().computerNodes} />;
}
