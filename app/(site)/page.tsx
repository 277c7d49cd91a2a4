import type { ReactNode } from "react";
import { KeepOffline } from "@/app/_ui/kit/keep-offline";
import type { SearchParams } from "../_ui/paths";
import { currentPlayer } from "../_ui/server/viewer";
import { Home } from "./_home/home";
import { Landing } from "./_home/landing";
import { laterPageIn } from "./_home/lists";

export default async function FrontPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const player = await currentPlayer();
  return (
    <>
      {player ? <Home player={player} later={laterPageIn(await searchParams)} /> : <Landing />}
      <KeepOffline />
    </>
  );
}
