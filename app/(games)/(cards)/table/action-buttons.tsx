import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/kit/dialog";
import { TableButton } from "@/app/_ui/table/table-button";
import type { Act } from "@/lib/games/cards/rules/schemas";
import { SuitMark } from "../art/card";
import { useWording } from "../words/use-wording";
import { useWords } from "../words/use-words";
import type { Offer } from "./offers";
import type { Turn } from "./use-turn";

/** The ways to play an action that needs a suit, a rank or another player. */
function Choices({
  moves,
  names,
  onChoose,
}: {
  moves: Act[];
  names: string[];
  onChoose(move: Act): void;
}): ReactNode {
  const words = useWords();
  return [...new Set(moves.map(({ player }) => player))].map((player) => (
    <fieldset key={player ?? "all"} className="flex min-w-0 flex-wrap gap-2">
      {player !== undefined && <legend className="mb-1">{names[player]}</legend>}
      {moves
        .filter((move) => move.player === player)
        .map((move, index) => (
          <button
            key={index}
            className={`button grow capitalize ${move.suit ? "basis-2/5" : ""}`}
            onClick={() => onChoose(move)}
          >
            {move.suit && <SuitMark suit={move.suit} />}
            {move.suit ? words.suit(move.suit) : move.rank ? words.rank(move.rank) : index + 1}
          </button>
        ))}
    </fieldset>
  ));
}

/** Only what the current phase allows. */
export function ActionButtons({
  turn,
  names,
  busy,
}: {
  turn: Turn;
  names: string[];
  busy: boolean;
}): ReactNode {
  const t = useTranslations("cards.table");
  const { button } = useWording();
  const [asking, setAsking] = useState<number | null>(null);
  const asked = turn.offers.find(({ option }) => option === asking);
  function press(offer: Offer): void {
    if (offer.from) turn.playCards([offer]);
    else if (offer.moves.length > 1) setAsking(offer.option);
    else turn.play(offer.moves[0]!);
  }
  const isStaged = turn.tried.actions.length > 0;
  const exits = turn.exits.filter(({ type }) => type !== "take-back" || !isStaged);
  const isOnly = turn.offers.length + exits.length === 1;
  return (
    <>
      {isStaged && (
        <TableButton repeats waiting={busy} onPress={turn.undo}>
          {t("undo")}
        </TableButton>
      )}
      {turn.offers.map((offer) => (
        <TableButton
          key={offer.option}
          primary={offer.from ? turn.canPlayCards(offer) : isOnly}
          waiting={busy}
          repeats={!offer.from && !offer.use.ends}
          onPress={() => press(offer)}
        >
          {button(offer.use)}
        </TableButton>
      ))}
      {exits.map((exit) => (
        <TableButton
          key={exit.type}
          primary={isOnly}
          waiting={busy}
          onPress={() => turn.play(exit)}
        >
          {t(
            exit.type === "done"
              ? turn.shown.acted === 0
                ? "stand"
                : "done"
              : exit.type === "pass"
                ? "pass"
                : "undo",
          )}
        </TableButton>
      ))}
      {asked && (
        <Dialog title={button(asked.use)} onClose={() => setAsking(null)}>
          <Choices
            moves={asked.moves}
            names={names}
            onChoose={(move) => (setAsking(null), turn.play(move))}
          />
        </Dialog>
      )}
    </>
  );
}
