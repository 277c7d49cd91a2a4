import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyButton } from "../kit/copy-button";

const HASH_LENGTH = 64;

/** The published hash, in groups that the eye can compare. */
export function SeedHash({ commitment }: { commitment: string }): ReactNode {
  const t = useTranslations("fairDice");
  const groups = commitment.slice(0, HASH_LENGTH).match(/.{1,8}/g) ?? [];
  return (
    <div className="rounded-xl bg-sunken px-3 pb-2.5">
      <div className="flex items-center justify-between gap-2 text-sm">
        <span className="text-muted">{t("hash")}</span>
        <CopyButton
          className="link flex min-h-10 items-center gap-1 no-underline"
          label={t("copyHash")}
          text={commitment}
        />
      </div>
      <code className="grid grid-cols-4 gap-x-1 text-xs/5">
        {groups.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
    </div>
  );
}
