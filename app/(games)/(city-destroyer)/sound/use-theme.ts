import { useEffect } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import { BAR_SECONDS, THEME } from "./score";
import { MUTED_KEY, play } from "@/app/_ui/sound/synth";

/** Plays the theme for as long as the component is on screen. */
export function useTheme(): void {
  const [muted] = useStored<true>(MUTED_KEY);
  useEffect(() => {
    if (muted) return;
    let bar = 0;
    let stops: (() => void)[] = [];
    function playBar(): void {
      const stop = play(THEME[bar % THEME.length]!);
      if (!stop) return;
      bar += 1;
      // A bar rings on into the next, so two can be sounding.
      stops = [...stops.slice(-1), stop];
    }
    const hush = (): void => stops.forEach((stop) => stop());
    const timer = setInterval(playBar, BAR_SECONDS * 1000);
    playBar();
    document.addEventListener("visibilitychange", hush);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", hush);
      hush();
    };
  }, [muted]);
}
