import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GameTypes } from "@/lib/engine/game";
import { CopyButton } from "../../kit/copy-button";
import { Dialog } from "../../kit/dialog";
import { ErrorText } from "../../forms/fields";
import type { LiveGame } from "./use-live-game";

interface WatchDialogProps {
  live: LiveGame<GameTypes>;
  url: string;
  onClose(): void;
}

export function WatchDialog({ live, url, onClose }: WatchDialogProps): ReactNode {
  const t = useTranslations("table.watch");
  const { id, watchable } = live.game;
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <p role="status" className="text-muted">
        {t(watchable ? "openText" : "privateText")}
      </p>
      <button
        className={watchable ? "button" : "button primary"}
        aria-disabled={live.busy}
        onClick={(event) =>
          event.detail < 2 &&
          !live.busy &&
          live.act(`games/${id}/watchable`, { watchable: !watchable })
        }
      >
        {t(watchable ? "close" : "open")}
      </button>
      <ErrorText>{live.trouble && live.trouble.kind !== "declined" && t("failed")}</ErrorText>
      {watchable && (
        <>
          <input className="input text-sm" readOnly value={url} aria-label={t("link")} />
          <CopyButton text={url} label={t("copy")} className="button primary" />
        </>
      )}
    </Dialog>
  );
}
