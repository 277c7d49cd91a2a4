import type { ReactNode } from "react";
import { Lesson } from "@/app/_games/city-destroyer/lesson/lesson";
import { CITY_PLAY_SECTIONS } from "@/app/_games/city-destroyer/sections";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cityLesson");

function LessonPage(): ReactNode {
  return <Lesson />;
}

export default withMessages(LessonPage, [...CITY_PLAY_SECTIONS, "city-destroyer.lesson"]);
