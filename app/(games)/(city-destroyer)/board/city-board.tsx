import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { walkGrid } from "@/app/_ui/table/arrow-keys";
import { isLot, lotName, sizeOf, type Cell } from "@/lib/games/city-destroyer/rules/city";
import type { Ruins, StrikeTip, View } from "@/lib/games/city-destroyer/rules/schemas";
import "./board.css";
import type { Frame } from "./frames";
import { Lot, useFacts } from "./lot";
import "./motion.css";
import { Course, Effects, variables } from "./overlay";
import { useInspection } from "./use-inspection";

export interface CityBoardProps {
  ruins: Ruins;
  /** By seat. */
  monsters: View["monsters"];
  /** While there is one, it is animated in place of `ruins`. */
  frame?: Frame;
  /** The strike that is being aimed, with all that it would hit. */
  aim?: StrikeTip | null;
  /** A building that a hint or a lesson points at. */
  cue?: Cell | null;
  /** The last move is kept from the reader, so this is not the city as it stands. */
  veiled?: boolean;
  /** A lot was pressed, empty or not. `repeated` marks the second half of a double click. */
  onChoose?(cell: Cell, repeated: boolean): void;
}

function Facts({ ruins, cell }: { ruins: Ruins; cell: Cell }): ReactNode {
  const [row, col] = cell;
  return (
    <p className="city-facts" data-below={row === 0 || undefined} style={variables({ row, col })}>
      {useFacts(ruins, cell)}
    </p>
  );
}

/** It fills a positioned parent. */
export function CityBoard(props: CityBoardProps): ReactNode {
  const t = useTranslations("city-destroyer.board");
  const { frame, aim, cue, veiled } = props;
  const ruins = frame?.after ?? props.ruins;
  const { rows, cols } = sizeOf(ruins.city);
  const { inspected, visited, handlersFor } = useInspection(props.onChoose);
  const tabStop = lotName(isLot(ruins.city, visited) ? visited : [0, 0]);
  const strike = frame?.tip.type === "strike" ? frame.tip : undefined;
  return (
    <div className="city-stage">
      <div
        className="city-board"
        style={variables({ rows, cols })}
        data-tip={frame?.tip.type}
        data-ability={strike?.ability ?? undefined}
        data-axis={strike?.axis}
        data-heavy={strike?.heavy || undefined}
        data-veiled={veiled || undefined}
      >
        <div className="city-letters" aria-hidden>
          {ruins.city[0]!.map((_, col) => (
            <span key={col}>{lotName([0, col])[0]}</span>
          ))}
        </div>
        <div className="city-numbers" aria-hidden>
          {ruins.city.map((_, row) => (
            <span key={row}>{row + 1}</span>
          ))}
        </div>
        <div
          role="grid"
          className="city-streets"
          aria-label={t(veiled ? "veiled" : "label")}
          onKeyDown={walkGrid}
        >
          {ruins.city.map((lots, row) => (
            <div key={row} role="row">
              {lots.map((_, col) => (
                <Lot
                  key={col}
                  cell={[row, col]}
                  {...{ ruins, frame, aim, cue }}
                  isTabStop={lotName([row, col]) === tabStop}
                  isInspected={String(inspected) === String([row, col])}
                  handlers={handlersFor([row, col])}
                />
              ))}
            </div>
          ))}
        </div>
        <div className="city-sky" aria-hidden>
          {frame && <Effects frame={frame} />}
          {aim && <Course {...{ aim, rows, cols }} />}
          {veiled && <p className="city-veil">{t("veiled")}</p>}
          {inspected && !frame && isLot(ruins.city, inspected) && (
            <Facts ruins={ruins} cell={inspected} />
          )}
        </div>
      </div>
    </div>
  );
}
