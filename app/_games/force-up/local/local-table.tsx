import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/kit/dialog";
import { Link } from "@/app/_ui/kit/link";
import { PERSON } from "@/app/_ui/local/local-game";
import { Note } from "@/app/_ui/table/note";
import { TableButton } from "@/app/_ui/table/table-button";
import { Table } from "../table/table";
import { isComputersTurn, isUnderWay, rematchTerms, type LocalGame } from "./game";
import { LocalBar } from "./local-bar";
import { NewGameForm } from "./new-game-form";
import { NextGameOffer } from "./next-game-offer";
import { STAGED_KEY } from "./keys";
import { startLocalGame } from "./storage";
import { useComputer } from "./use-computer";
import { useLocalNames } from "./use-local-names";
import { useLocalPlayback } from "./use-local-playback";
import { useStatus } from "./use-status";

export function LocalTable({ game, nodes }: { game: LocalGame; nodes: number | null }): ReactNode {
  const t = useTranslations("force-up");
  const { playback, send } = useLocalPlayback(game);
  const computer = useComputer(game, nodes);
  const [settingUp, setSettingUp] = useState(false);
  const setUp = (): void => setSettingUp(true);
  const names = useLocalNames(game);
  const status = useStatus(game, names);
  const over = !isUnderWay(game);

  const newGame = <TableButton onPress={setUp}>{t("local.newGame")}</TableButton>;
  const afterGame = (
    <>
      {game.events ? (
        <Link href={`/play/replay?review&turn=${game.state.turn}`} className="button">
          {t("local.review")}
        </Link>
      ) : (
        newGame
      )}
      <TableButton primary onPress={() => startLocalGame(rematchTerms(game))}>
        {t("local.again")}
      </TableButton>
    </>
  );
  const afterFailure = (
    <>
      {newGame}
      <TableButton primary onPress={computer.retry}>
        {t("local.retry")}
      </TableButton>
    </>
  );

  return (
    <>
      <Table
        {...{ names, playback, send, over, status }}
        state={game.state}
        version={game.version}
        you={game.computer ? PERSON : "both"}
        storageKey={STAGED_KEY}
        yourTurn={!over && !isComputersTurn(game)}
        bar={<LocalBar {...{ game, names }} onNewGame={setUp} />}
        trouble={
          computer.failed && (
            <Note tone="danger" title={t("local.failed")} text={t("local.failedText")} />
          )
        }
        offer={over && <NextGameOffer game={game} onSetUp={setUp} />}
        idleButtons={over ? afterGame : computer.failed && afterFailure}
      />
      {settingUp && (
        <Dialog title={t("local.newGame")} onClose={() => setSettingUp(false)}>
          <NewGameForm previous={game} />
        </Dialog>
      )}
    </>
  );
}
