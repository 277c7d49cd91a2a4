import { connection } from "next/server";
import type { ReactNode } from "react";
import { cityDestroyerUi } from "@/app/_games/city-destroyer";
import { titled } from "@/app/_ui/server/titled";
import { config } from "@/lib/platform/config";

export const generateMetadata = titled("city");

export default async function PlayPage(): Promise<ReactNode> {
  // The settings are there when the site runs, not when it is built.
  await connection();
  return <cityDestroyerUi.Local nodes={config().computerNodes} />;
}
