// What proxy.ts answers in place of a page that needs the database. It is written out here because a
// rewrite to one of Next's pages does not keep its status on every host.
import { localeOf } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translate";

const CHECK_MS = 2000;

const STYLE = `
  body { margin: 0; min-height: 100dvh; display: grid; place-content: center; text-align: center;
    font: 1rem/1.5 system-ui, sans-serif; background: #f3eee3; color: #1f1d3d }
  main { max-width: 26rem; padding: 1rem }
  a { display: block; margin: 0.5rem 0; padding: 0.6rem 1.2rem; border-radius: 0.75rem;
    background: #066e55; color: #fff; font-weight: 600; text-decoration: none }
  @media (prefers-color-scheme: dark) {
    body { background: #12122a; color: #f4f3ff }
    a { background: #45e6b6; color: #062a20 }
  }`;

const RELOAD_WHEN_BACK = `(function check() {
  setTimeout(() => fetch("/api/health").then(({ ok }) => (ok ? location.reload() : check()), check), ${CHECK_MS});
})()`;

/** It holds no text but the site's own. */
export function unavailablePage(request: Headers, nonce: string): string {
  const locale = localeOf(request);
  const t = translatorFor(locale);
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>${t("meta.title", { page: t("errors.awayTitle") })}</title>
<style>${STYLE}</style>
<main>
  <img src="/icon.svg" alt="" width="72" height="72">
  <h1>${t("errors.awayTitle")}</h1>
  <p>${t("errors.awayText")}</p>
  <a href="">${t("errors.retry")}</a>
  <a href="/play">${t("errors.playMeanwhile")}</a>
</main>
<script nonce="${nonce}">${RELOAD_WHEN_BACK}</script>
</html>`;
}
