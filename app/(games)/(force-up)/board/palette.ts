import type { Color } from "@/lib/games/force-up/rules/names";

/** For pictures, which cannot read blocks.css. A test keeps the two alike. */
export const PALETTE: Record<Color, { face: string; edge: string; mark: string }> = {
  amber: { face: "#ffb627", edge: "#b96a00", mark: "#7a3e00" },
  sky: { face: "#38a9ff", edge: "#135fb8", mark: "#eaf7ff" },
  rose: { face: "#f94d78", edge: "#a81646", mark: "#fff0f4" },
  lime: { face: "#a4dc3c", edge: "#56870c", mark: "#2f5200" },
  violet: { face: "#9565f7", edge: "#5630b3", mark: "#f5efff" },
  pearl: { face: "#e9e7f4", edge: "#918db3", mark: "#48446e" },
};
