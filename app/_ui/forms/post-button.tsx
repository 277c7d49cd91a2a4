"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { post, remove } from "../browser/api";
import { ErrorText } from "./fields";
import { useSubmit } from "./use-submit";

interface PostButtonProps {
  path: string;
  body?: object;
  /** Sends DELETE in place of POST. */
  removes?: boolean;
  tone?: "primary" | "danger";
  /** For a button whose text alone does not say what it acts on. */
  label?: string;
  children: ReactNode;
}

/** Calls the API's `path`, and then renders the page again. */
export function PostButton({
  path,
  body,
  removes,
  tone,
  label,
  children,
}: PostButtonProps): ReactNode {
  const router = useRouter();
  const { button, run, error } = useSubmit();
  const send = (): Promise<void> =>
    run(async () => {
      const answer = await (removes ? remove(path) : post(path, body));
      if (answer.ok || answer.problem) router.refresh();
      return answer.ok ? "done" : answer;
    });
  return (
    <>
      <button
        type="button"
        className={`button ${tone ?? ""}`}
        aria-label={label}
        {...button}
        onClick={send}
      >
        {children}
      </button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
