"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { post } from "../api";
import { ErrorText } from "./fields";
import { useSubmit } from "./use-submit";

/** Posts nothing to the API's `path`, and then renders the page again. */
export function PostButton({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const router = useRouter();
  const { busy, run, error } = useSubmit();
  const send = (): Promise<void> =>
    run(async () => {
      const answer = await post(path);
      if (answer.ok || answer.problem) router.refresh();
      return answer.ok ? "done" : answer;
    });
  return (
    <>
      <button type="button" className="button" disabled={busy} onClick={send}>
        {children}
      </button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
