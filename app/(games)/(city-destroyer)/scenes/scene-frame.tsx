import { useTranslations } from "next-intl";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { MuteButton } from "@/app/_ui/sound/mute-button";
import { useTheme } from "../sound";
import "./scenes.css";

interface SceneFrameProps {
  title: string;
  onSkip(): void;
  children: ReactNode;
}

/** Fills the screen. Escape skips the scene, and the focus starts on its main button. */
export function SceneFrame({ title, onSkip, children }: SceneFrameProps): ReactNode {
  const t = useTranslations("city-destroyer.scenes");
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useTheme();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".primary")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className="scene" aria-labelledby={titleId} onCancel={onSkip}>
      <div className="z-10 mx-auto flex w-full max-w-5xl items-center gap-2 p-3">
        <h2 id={titleId} className="mr-auto text-xl/6 sm:text-3xl">
          {title}
        </h2>
        <MuteButton />
        <button className="button" onClick={(event) => event.detail < 2 && onSkip()}>
          {t("skip")}
        </button>
      </div>
      {children}
    </dialog>
  );
}
