import { connection } from "next/server";
import type { ReactNode } from "react";
import { LocalPlay } from "@/app/(games)/(force-up)/local/local-play";
import { config } from "@/lib/platform/config";
import { KeepOffline } from "@/app/_ui/kit/keep-offline";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("meta.pages.play");

export default async function PlayPage(): Promise<ReactNode> {
  // The settings are there when the site runs, not when it is built.
  await connection();
  return (
    <>
      <LocalPlay nodes={config().computerNodes} />
      <KeepOffline />
    </>
  );
}
