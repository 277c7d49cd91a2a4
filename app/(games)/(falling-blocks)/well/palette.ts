import type { Shape } from "@/lib/games/falling-blocks/rules/pieces";

/** Face and outline. The well is dark in both themes. */
export const COLORS: Record<Shape, [string, string]> = {
  O: ["#e9e7f4", "#77739c"],
  I: ["#f94d78", "#8f1039"],
  L: ["#38a9ff", "#0f4f9e"],
  J: ["#ffb627", "#9a5600"],
  T: ["#a4dc3c", "#47720a"],
  S: ["#9565f7", "#47239e"],
  Z: ["#2fdcc9", "#0a756b"],
};

export const WELL_COLOR = "#0b0b1f";
