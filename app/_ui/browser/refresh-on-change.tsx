"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { refreshActivity } from "./activity";
import { poll } from "./api";
import { usePoll } from "./use-poll";

/** Renders the page again on the server when the API's `path` no longer has this ETag. */
export function RefreshOnChange({ path, etag }: { path: string; etag: string }): null {
  const router = useRouter();
  useEffect(() => void refreshActivity(), [etag]);
  usePoll(async (holdUntil) => {
    const answer = await poll(path, etag, holdUntil);
    if (answer.ok ? answer.body : answer.problem?.status === 401) router.refresh();
    return answer.ok && answer.waited;
  }, etag);
  return null;
}
