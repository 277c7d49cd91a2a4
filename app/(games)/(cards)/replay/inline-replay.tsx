import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TurnSlider } from "@/app/_ui/session/replay/replay-controls";
import { TableBar } from "@/app/_ui/table/table-bar";
import { KIND } from "@/lib/games/cards/rules/limits";
import { TurnsReplay, type TurnsReplayProps } from "./turns-replay";

/** A replay that takes the place of another screen until it is left. */
export function InlineReplay({
  title,
  onBack,
  ...replayed
}: Omit<TurnsReplayProps, "bar"> & { title: string; onBack(): void }): ReactNode {
  const t = useTranslations("cards.felt");
  function leave(): void {
    // The turn in the address would open the next replay in its middle.
    history.replaceState(history.state, "", location.pathname);
    onBack();
  }
  return (
    <TurnsReplay
      {...replayed}
      bar={(replay) => (
        <TableBar
          kind={KIND}
          title={title}
          back={{ onPress: leave, label: t("leaveReplay") }}
          menu={() => null}
        >
          <TurnSlider {...replay} />
        </TableBar>
      )}
    />
  );
}
