import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { GameTypes } from "@/lib/engine/game";
import { ConfirmDialog } from "../../kit/dialog";
import { namesOf } from "../../players";
import { TableButton } from "../../table/table-button";
import type { LiveGame } from "./use-live-game";

interface LateButtonProps {
  live: LiveGame<GameTypes>;
  /** Enough players would be left for the game to go on without the late one. */
  goesOn: boolean;
}

/** It appears by itself when a friendly clock runs out, so pressing it only asks. */
export function LateButton({ live, goesOn }: LateButtonProps): ReactNode {
  const t = useTranslations("table.late");
  const [asking, setAsking] = useState(false);
  function decide(path: "claim" | "extend"): void {
    setAsking(false);
    void live.act(`games/${live.game.id}/${path}`);
  }
  return (
    <>
      <TableButton primary waiting={live.busy} onPress={() => setAsking(true)}>
        {t(goesOn ? "decidePlayOn" : "decide")}
      </TableButton>
      {asking && (
        <ConfirmDialog
          title={t("title", { name: namesOf(live.game, live.game.toMove) })}
          keep={t("moreTime")}
          confirm={t(goesOn ? "playOn" : "claim")}
          onClose={() => setAsking(false)}
          onKeep={() => decide("extend")}
          onConfirm={() => decide("claim")}
        >
          {t(goesOn ? "playOnText" : "text")}
        </ConfirmDialog>
      )}
    </>
  );
}
