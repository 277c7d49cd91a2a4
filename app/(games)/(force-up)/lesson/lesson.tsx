"use client";

import { useEffect, useState, type ReactNode } from "react";
import { useStored, writeStored } from "@/app/_ui/browser/use-stored";
import { range } from "@/lib/games/force-up/rules/board";
import "../table/cue.css";
import { Graduation } from "./graduation";
import "./lesson.css";
import { STAGED_KEY, StepTable } from "./step-table";
import { STEPS } from "./steps";

const PROGRESS_KEY = "force-up:lesson";

/** The game in a few steps. The browser remembers which one comes next. */
export function Lesson(): ReactNode {
  const [next, remember] = useStored<number>(PROGRESS_KEY);
  // A step that has been passed stays on the screen, though the next is the one remembered.
  const [held, hold] = useState<number | null>(null);
  const [opened, setOpened] = useState(0);
  const index = held ?? range(STEPS.length + 1).find((step) => step === next) ?? 0;

  // The button that opened a step went with the old one, so the focus goes to the new words.
  useEffect(() => {
    if (opened > 0) document.querySelector<HTMLElement>(".coach, .graduation h1")?.focus();
  }, [opened]);

  function open(step: number): void {
    writeStored(STAGED_KEY, null);
    remember(step);
    hold(step);
    setOpened(opened + 1);
  }

  function pass(): void {
    hold(index);
    remember(index + 1);
  }

  if (index === STEPS.length) return <Graduation onRestart={() => open(0)} />;
  return <StepTable key={`${index}-${opened}`} index={index} onPass={pass} onOpen={open} />;
}
