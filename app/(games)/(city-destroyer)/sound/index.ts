export { playTip, playVoice } from "./tips";
export { useTheme } from "./use-theme";
