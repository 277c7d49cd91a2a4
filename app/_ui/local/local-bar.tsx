import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "../kit/dialog";
import { Icon } from "../kit/icon";
import { MENU_ITEM, TableBar } from "../table/table-bar";

interface LocalBarProps {
  kind: string;
  title: string;
  back: { href: string; label: string };
  /** Null once the game is over. */
  resigning: { winner: string; confirm(): void } | null;
  /** The game's own entries. */
  menu: ReactNode;
  children: ReactNode;
}

/** The bar above a game that lives in this browser. */
export function LocalBar({ resigning, menu, children, ...bar }: LocalBarProps): ReactNode {
  const t = useTranslations("table");
  const [asking, setAsking] = useState(false);
  const entries = (close: () => void): ReactNode => (
    <div className="contents" onClick={close}>
      {menu}
      {resigning && (
        <button className={`${MENU_ITEM} danger`} onClick={() => setAsking(true)}>
          <Icon name="flag" />
          {t("resign")}
        </button>
      )}
    </div>
  );
  return (
    <TableBar {...bar} menu={entries}>
      {children}
      {asking && resigning && (
        <ConfirmDialog
          title={t("resignTitle")}
          keep={t("keepPlaying")}
          confirm={t("resign")}
          onClose={() => setAsking(false)}
          onConfirm={resigning.confirm}
        >
          {t("resignText", { name: resigning.winner })}
        </ConfirmDialog>
      )}
    </TableBar>
  );
}
