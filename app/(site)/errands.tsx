import type { ReactNode } from "react";
import { ALL_UIS } from "@/app/(games)/registry";

/** Whatever the games do in the background for a player. */
export function Errands(): ReactNode {
  return ALL_UIS.map(({ kind, Errand }) => Errand && <Errand key={kind} />);
}
