import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import type { OpenedRecord } from "@/app/_ui/game-ui";
import type { Say } from "@/lib/engine/voice";
import type { GameRecord } from "@/lib/service/api/shapes";
import { describeVerdict } from "@/lib/service/records/words";
import { poll } from "../browser/api";
import { Dialog } from "../kit/dialog";
import { Icon } from "../kit/icon";
import { SeedHash } from "./seed-hash";

type Checked = Pick<OpenedRecord, "record" | "verdict">;

const LOOKS = {
  verified: { icon: "shield", tone: "text-accent" },
  misfit: { icon: "close", tone: "text-danger" },
  running: { icon: "pause", tone: "text-muted" },
} as const;

interface VerifyDialogProps {
  gameId: string;
  /** Without it, the stored game's record is fetched. */
  opened?: Checked;
  names: string[];
  onDownload(): void;
  onClose(): void;
}

/** The browser does the checking: the site's own word for its dice would prove nothing. */
async function checkStored(gameId: string): Promise<Checked> {
  const [answer, { verifyRecord }] = await Promise.all([
    poll<GameRecord>(`games/${gameId}/record`, null),
    import("@/lib/service/records/verify"),
  ]);
  if (!answer.ok || !answer.body) throw new Error("The record did not come");
  return { record: answer.body, verdict: verifyRecord(answer.body) };
}

export function VerifyDialog({
  gameId,
  opened,
  names,
  onDownload,
  onClose,
}: VerifyDialogProps): ReactNode {
  const t = useTranslations("records");
  const say = useTranslations() as Say;
  const [fetched, setFetched] = useState<Checked | "failed">();
  useEffect(() => {
    if (!opened) checkStored(gameId).then(setFetched, () => setFetched("failed"));
  }, [gameId, opened]);

  const checked = opened ?? fetched;
  if (typeof checked !== "object") {
    return (
      <Dialog title={t("verify")} onClose={onClose}>
        <p role="status" className="text-muted">
          {t(checked ? "checkFailed" : "checking")}
        </p>
      </Dialog>
    );
  }
  const { record, verdict } = checked;
  const { title, text } = describeVerdict({ say, names }, record, verdict);
  const { icon, tone } = LOOKS[verdict.status];
  return (
    <Dialog title={t("verify")} onClose={onClose}>
      <div role="status" className="grid gap-2 wrap-anywhere">
        <h3 className={`flex items-center gap-2 text-xl ${tone}`}>
          <Icon name={icon} className="size-7" />
          {title}
        </h3>
        <p>{text}</p>
        {opened && verdict.status === "misfit" && <p className="text-muted">{t("stopsEarly")}</p>}
      </div>
      <SeedHash commitment={record.fairness.commitment} />
      {verdict.status === "verified" && <p className="text-sm text-muted">{t("compare")}</p>}
      <button className="button" onClick={onDownload}>
        <Icon name="download" />
        {t("download")}
      </button>
    </Dialog>
  );
}
