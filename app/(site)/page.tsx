import type { ReactNode } from "react";
import { KeepOffline } from "../_ui/browser/keep-offline";
import type { SearchParams } from "../_ui/paths";
import { currentPlayer } from "../_ui/server/viewer";
import { withMessages } from "../_ui/messages/with-messages";
import { Home } from "./_home/home";
import { Landing } from "./_home/landing";
import { laterPageIn } from "./_home/lists";

async function FrontPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const player = await currentPlayer();
  return (
    <>
      {player ? <Home player={player} later={laterPageIn(await searchParams)} /> : <Landing />}
      <KeepOffline />
    </>
  );
}

export default withMessages(FrontPage, [
  "clock",
  "force-up.board",
  "force-up.colors",
  "force-up.demo",
  "force-up.ending",
  "force-up.local",
  "force-up.powers",
  "force-up.table",
  "home",
]);
