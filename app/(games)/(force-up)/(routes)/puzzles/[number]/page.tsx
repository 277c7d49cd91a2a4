import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { numberAfter, puzzleNamed } from "@/app/(games)/(force-up)/puzzles/collection";
import { PuzzleTable } from "@/app/(games)/(force-up)/puzzles/puzzle-table";

interface Props {
  params: Promise<{ number: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { number } = puzzleNamed((await params).number) ?? notFound();
  return { title: (await getTranslations("force-up.puzzles"))("name", { number }) };
}

export default async function PuzzlePage({ params }: Props): Promise<ReactNode> {
  const puzzle = puzzleNamed((await params).number) ?? notFound();
  return <PuzzleTable key={puzzle.number} puzzle={puzzle} next={numberAfter(puzzle.number)} />;
}
