"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState, type ChangeEvent, type ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { holdRecord } from "@/app/_ui/record/held-record";
import type { Say } from "@/lib/engine/voice";
import { MOST_RECORD_BYTES, readRecord } from "@/lib/service/records/read";
import { describeUnreadable } from "@/lib/service/records/words";

const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

export function RecordPicker(): ReactNode {
  const t = useTranslations("records.picker");
  const say = useTranslations() as Say;
  const router = useRouter();
  const [dragging, setDragging] = useState(false);
  const [refusal, setRefusal] = useState<{ file: string; why: string } | null>(null);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const start = file.slice(0, MOST_RECORD_BYTES + 1);
    const bytes = await start.arrayBuffer().catch(() => null);
    const read = bytes && readRecord(new Uint8Array(bytes));
    if (!read?.ok) {
      return setRefusal({
        file: file.name,
        why: read ? describeUnreadable(say, read) : t("failed"),
      });
    }
    setRefusal(null);
    holdRecord(read.record);
    router.push("/records/replay");
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    void open(target.files?.[0]);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    target.value = "";
  }

  // The whole window takes the file, since a near miss would have the browser leave for it.
  const onDrag = useEffectEvent((event: DragEvent) => {
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") void open(event.dataTransfer?.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of DRAG_EVENTS) window.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <div
        className={`grid justify-items-center gap-3 rounded-3xl border-2 border-dashed px-5 py-10 text-center sm:py-16 ${dragging ? "border-accent bg-raised" : "border-line bg-panel"}`}
      >
        <Icon name="upload" className="size-12 text-accent" />
        <p className="font-display text-xl font-semibold pointer-coarse:hidden">{t("drop")}</p>
        <label className="button primary large outline-offset-3 outline-accent has-focus-visible:outline-3">
          {t("choose")}
          <input type="file" className="sr-only" onChange={choose} />
        </label>
        <p className="text-sm text-muted">{t("where")}</p>
      </div>
      <div role="alert">
        {refusal && (
          <div className="card grid gap-1 border-danger p-4 wrap-anywhere">
            <h2 className="text-lg text-danger">{t("refused", { file: refusal.file })}</h2>
            <p>{refusal.why}</p>
          </div>
        )}
      </div>
    </>
  );
}
