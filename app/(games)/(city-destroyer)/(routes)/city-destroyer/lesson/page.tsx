import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("city-destroyer.titles.lesson");

export { Lesson as default } from "@/app/(games)/(city-destroyer)/lesson/lesson";
