import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("cards.name");

export { LocalPlay as default } from "@/app/(games)/(cards)/local/local-play";
