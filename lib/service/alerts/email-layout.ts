import type { Locale } from "../../platform/i18n/locales";
import { translatorFor } from "../../platform/i18n/translate";

export interface EmailLink {
  label: string;
  url: string;
}

export interface Email {
  locale: Locale;
  subject: string;
  /** Each is a sentence with a button under it. */
  items: (EmailLink & { text: string })[];
  footer: string;
  footerLinks?: EmailLink[];
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function emailText({ items, footer, footerLinks = [] }: Email): string {
  const linkLine = ({ label, url }: EmailLink): string => `${label}: ${url}`;
  const body = items.map((item) => `${item.text}\n${linkLine(item)}`);
  return [...body, ["--", footer, ...footerLinks.map(linkLine)].join("\n")].join("\n\n");
}

/** Styles are inline, and nothing is loaded from anywhere, since mail programs allow little else. */
export function emailHtml({ locale, subject, items, footer, footerLinks = [] }: Email): string {
  const t = translatorFor(locale);
  const cards = items.map(
    ({ text, label, url }) => `
<div style="margin:0 0 12px;padding:20px;border-radius:16px;background:#1e1e40">
  <p style="margin:0 0 16px;font-size:18px;line-height:1.35;overflow-wrap:anywhere">${escaped(text)}</p>
  <a href="${escaped(url)}" style="display:inline-block;padding:13px 22px;border-radius:12px;background:#45e6b6;color:#062a20;font-weight:bold;text-decoration:none">${escaped(label)}</a>
</div>`,
  );
  const links = footerLinks.map(
    ({ label, url }) => `<a href="${escaped(url)}" style="color:#45e6b6">${escaped(label)}</a>`,
  );
  return `<!doctype html>
<html lang="${locale}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escaped(subject)}</title></head>
<body style="margin:0;background:#12122a">
<div style="max-width:480px;margin:auto;padding:20px 16px;background:#12122a;color:#f4f3ff;font-family:system-ui,Arial,sans-serif">
<h1 style="margin:0 0 16px;font-size:22px;color:#45e6b6">${escaped(t("meta.site"))}</h1>${cards.join("")}
<p style="font-size:13px;line-height:1.6;color:#b0aed6">${escaped(footer)}<br>${links.join(" · ")}</p>
</div>
</body>
</html>`;
}
