"use client";

// Behind these imports, each screen is fetched only by a page that shows it.
import dynamic from "next/dynamic";

export const SetupForm = dynamic(() => import("./setup/setup-form").then((m) => m.SetupForm));
export const MonsterPicker = dynamic(() =>
  import("./setup/monster-picker").then((m) => m.MonsterPicker),
);
export const LiveTable = dynamic(() => import("./table/live-table").then((m) => m.LiveTable));
export const ReplayTable = dynamic(() => import("./table/replay-table").then((m) => m.ReplayTable));
