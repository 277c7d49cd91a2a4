import type { ReactNode } from "react";
import type { OpenedRecord } from "@/app/_ui/game-ui";
import { Link } from "../kit/link";
import { Notice } from "../kit/notice";

interface NoReplayProps extends Pick<OpenedRecord, "back"> {
  title: string;
  text: string;
}

export function NoReplay({ title, text, back }: NoReplayProps): ReactNode {
  return (
    <main className="grid min-h-dvh content-center p-4 wrap-anywhere">
      <Notice wholePage title={title} text={text}>
        <Link href={back.href} className="button primary">
          {back.label}
        </Link>
      </Notice>
    </main>
  );
}
