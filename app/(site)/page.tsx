import type { ReactNode } from "react";
import { currentPlayer } from "../_ui/viewer";
import { Home } from "./_home/home";
import { Landing } from "./_home/landing";

export default async function FrontPage(): Promise<ReactNode> {
  const player = await currentPlayer();
  return player ? <Home player={player} /> : <Landing />;
}
