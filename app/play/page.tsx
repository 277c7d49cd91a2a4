import type { ReactNode } from "react";
import { MAIN_UI } from "../_games/registry";
import { titled } from "../_ui/titled";

export const generateMetadata = titled("play");

export default function PlayPage(): ReactNode {
  return <MAIN_UI.OneScreen />;
}
