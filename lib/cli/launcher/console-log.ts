import { format } from "node:util";
import { log } from "../../platform/log";

/** Next reports a page's faults on the console, which would put text and secrets among the JSON. */
export function logConsole(): void {
  const levels = { log: "info", info: "info", warn: "warn", error: "error" } as const;
  for (const [method, level] of Object.entries(levels)) {
    console[method as keyof typeof levels] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error);
      log[level](
        { err },
        format(...parts.map((part) => (part instanceof Error ? part.name : part))),
      );
    };
  }
}
