import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { ImageResponse } from "next/og";
import type { ReactNode } from "react";

const SIZE = { width: 1200, height: 630 };
export const BOARD_IN_PICTURE = 530;

/**
 * The picture that a chat app shows under a link. It holds no names: for letters that its font
 * lacks, the renderer would fetch another from the internet.
 */
export async function pictureResponse(board: ReactNode, headline: string): Promise<Response> {
  const t = await getTranslations();
  return new ImageResponse(
    <div
      style={{
        ...SIZE,
        display: "flex",
        alignItems: "center",
        gap: 56,
        padding: 50,
        color: "#f4f3ff",
        background: "linear-gradient(135deg, #322c78, #1a1940)",
      }}
    >
      {board}
      <div style={{ display: "flex", flexDirection: "column", flex: 1, gap: 20 }}>
        <div style={{ fontSize: 44, color: "#45e6b6" }}>{t("meta.site")}</div>
        <div style={{ fontSize: 76, lineHeight: 1.05 }}>{headline}</div>
      </div>
    </div>,
    { ...SIZE, headers: { "Cache-Control": "no-store" } },
  );
}

/** What makes a link unfurl. `picture` is a whole URL. */
export async function unfurling(title: string, picture: string): Promise<Metadata> {
  const t = await getTranslations();
  const images = [{ url: picture, ...SIZE, alt: t("meta.pictureAlt") }];
  const description = t("meta.description");
  return {
    openGraph: { title, description, images, siteName: t("meta.site") },
    twitter: { card: "summary_large_image" },
  };
}
