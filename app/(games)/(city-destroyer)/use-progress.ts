import { useEffect, useState } from "react";
import { poll } from "@/app/_ui/browser/api";
import type { ProgressJson } from "@/lib/games/city-destroyer/server/endpoints";

/** The player's progress, fetched again whenever `mark` changes. Null until it is known. */
export function useProgress(wanted: boolean, mark: unknown = null): ProgressJson | null {
  const [progress, setProgress] = useState<ProgressJson | null>(null);
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    void poll<ProgressJson>("city-destroyer/progress", null).then((answer) => {
      if (current && answer.ok) setProgress(answer.body);
    });
    return () => {
      current = false;
    };
  }, [wanted, mark]);
  return progress;
}
