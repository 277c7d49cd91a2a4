import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("force-up.titles.rules");

export { Rules as default } from "@/app/(games)/(force-up)/pages/rules";
