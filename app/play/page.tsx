import { connection } from "next/server";
import type { ReactNode } from "react";
import { config } from "@/lib/platform/config";
import { MAIN_UI } from "../_games/registry";
import { KeepOffline } from "../_ui/browser/keep-offline";
import { titled } from "../_ui/server/titled";

export const generateMetadata = titled("play");

export default async function PlayPage(): Promise<ReactNode> {
  // The settings are there when the site runs, not when it is built.
  await connection();
  return (
    <>
      <MAIN_UI.Local nodes={config().computerNodes} />
      <KeepOffline />
    </>
  );
}
