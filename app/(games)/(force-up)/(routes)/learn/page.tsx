import type { ReactNode } from "react";
import { Lesson } from "@/app/(games)/(force-up)/lesson/lesson";
import { KeepOffline } from "@/app/_ui/kit/keep-offline";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("force-up.titles.lesson");

export default function LearnPage(): ReactNode {
  return (
    <>
      <Lesson />
      <KeepOffline />
    </>
  );
}
