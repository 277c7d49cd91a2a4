import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("meta.pages.replay");

export { LocalReplay as default } from "@/app/(games)/(city-destroyer)/local/local-replay";
