import type { ReactNode } from "react";
import { Lesson } from "@/app/(games)/(city-destroyer)/lesson/lesson";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("city-destroyer.titles.lesson");

export default function LessonPage(): ReactNode {
  return <Lesson />;
}
