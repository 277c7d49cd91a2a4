import type { ReactNode } from "react";
import type { NoteProps } from "@/app/_ui/table/note";
import type { Power } from "@/lib/games/force-up/rules/names";
import type { Turn } from "./use-turn";

/** What to press next. The table only marks it; a page that guides brings cue.css to light it. */
export interface Cue {
  power?: Power;
  lines?: number[];
  button?: "back" | "main";
}

/** Whatever is left out stays as it is in a game. */
export interface Guidance {
  note?: NoteProps;
  /** The note's text for a screen reader, where it is more than a string. */
  spoken?: string;
  cue?: Cue;
  /** In place of Undo and End turn. */
  buttons?: ReactNode;
}

/** Follows a turn as it is put together, as a lesson or a puzzle does. */
export type Guide = (turn: Turn, waiting: boolean) => Guidance;
