import type { ReactNode } from "react";
import { Lesson } from "../_games/force-up/lesson/lesson";
import { TABLE_SECTIONS } from "../_games/force-up/sections";
import { KeepOffline } from "../_ui/browser/keep-offline";
import { titled } from "../_ui/server/titled";
import { withMessages } from "../_ui/messages/with-messages";

export const generateMetadata = titled("lesson");

function LearnPage(): ReactNode {
  return (
    <>
      <Lesson />
      <KeepOffline />
    </>
  );
}

export default withMessages(LearnPage, [...TABLE_SECTIONS, "force-up.lesson"]);
