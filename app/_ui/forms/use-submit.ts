import { useTranslations } from "next-intl";
import { useRef, useState, type FormEvent } from "react";
import type { Failure } from "../browser/api";

/** What a task ends in. "leaving" keeps the form busy while the next page loads. */
type Ending = Failure | "done" | "leaving";

export interface Submission {
  busy: boolean;
  /** For the button. It only looks off while busy, so as to keep the focus. */
  button: { "aria-disabled": boolean };
  run(task: () => Promise<Ending>): Promise<void>;
  onSubmit(task: (data: FormData) => Promise<Ending>): (event: FormEvent<HTMLFormElement>) => void;
  errorAt(field: string): string | undefined;
  /** A failure that none of `fields` shows. */
  error: string | undefined;
}

/** Runs one request at a time, and sorts its failure into messages beside `fields` and the rest. */
export function useSubmit(fields: string[] = []): Submission {
  const t = useTranslations("common");
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(task: () => Promise<Ending>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    const ending = await task();
    if (ending === "leaving") return;
    running.current = false;
    setBusy(false);
    if (ending !== "done") setFailure(ending);
  }

  const errors = failure?.problem?.errors ?? [];
  const shownBesideField = errors.some(({ field }) => fields.includes(field));
  return {
    busy,
    button: { "aria-disabled": busy },
    run,
    onSubmit: (task) => (event) => {
      event.preventDefault();
      const data = new FormData(event.currentTarget);
      void run(() => task(data));
    },
    errorAt: (field) => errors.find((error) => error.field === field)?.detail,
    error: failure && !shownBesideField ? (failure.problem?.detail ?? t("unreachable")) : undefined,
  };
}
