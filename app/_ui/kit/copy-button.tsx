"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type MouseEvent, type ReactNode } from "react";
import { Icon } from "./icon";

const FEEDBACK_MS = 2500;

/** Plain HTTP has no clipboard API, but the old way of copying a selection still works there. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "sr-only";
  beside.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  beside.focus();
  return copied;
}

export function CopyButton({
  text,
  label,
  className,
}: {
  text: string;
  label: string;
  className: string;
}): ReactNode {
  const t = useTranslations("common");
  const [result, setResult] = useState<"copied" | "copyFailed" | null>(null);
  useEffect(() => {
    const timer = setTimeout(setResult, FEEDBACK_MS, null);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult("copied");
    } catch {
      setResult(copyBySelection(text, currentTarget) ? "copied" : "copyFailed");
    }
  }

  return (
    <button type="button" className={className} onClick={copy}>
      <Icon name={result === "copied" ? "check" : "copy"} />
      <span aria-live="polite">{result ? t(result) : label}</span>
    </button>
  );
}
