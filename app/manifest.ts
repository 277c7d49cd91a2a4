import type { MetadataRoute } from "next";
import { translate as t } from "@/lib/i18n/translate";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: t("meta.site"),
    short_name: t("meta.site"),
    description: t("meta.description"),
    start_url: "/",
    display: "standalone",
    background_color: "#12122a",
    theme_color: "#12122a",
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/app-icon/${size}`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
