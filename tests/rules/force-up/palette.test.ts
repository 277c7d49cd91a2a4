import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PALETTE } from "@/app/(games)/(force-up)/board/palette";

test("pictures use the colours of the board's style sheet", () => {
  const css = readFileSync("app/(games)/(force-up)/board/blocks.css", "utf8");
  const rule = /data-color="(\w+)"\] \{\s+--face: (\S+);\s+--edge: (\S+);\s+--mark: (\S+);/g;
  const styled = [...css.matchAll(rule)].map(([, color, face, edge, mark]) => [
    color,
    { face, edge, mark },
  ]);
  expect(Object.fromEntries(styled)).toEqual(PALETTE);
});
