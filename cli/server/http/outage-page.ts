import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import { perCatalog } from "@/lib/content/catalog/catalog";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { shadesOf } from "@/lib/content/catalog/look/accent";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import type { Theme } from "@/lib/content/catalog/schema/branding";
import { lastKnownCatalog } from "@/lib/content/config/versions";
import { drawBack } from "@/lib/core/art/draw/back";
import { toPng } from "@/lib/core/art/png";
import { OUTAGE_RETRY_SECONDS } from "@/lib/platform/base/outage";
import type { Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import type { Site } from "@/lib/platform/site/site";

function styleIn(theme: Theme, accent?: string): string {
  const { night, leather, thread, ink, muted } = PALETTES[theme];
  const { text, fill, hover, edge, label } = shadesOf(accent, theme);
  const shade = theme === "DARK" ? "#000000" : "#b9772c";
  const finish = theme === "DARK" ? "#ffb04d12 20%,#0003" : "#fff6df80 10%,#fff6df00";
  return `
*{box-sizing:border-box;margin:0}
html{color-scheme:${theme.toLowerCase()}}
body{display:grid;place-items:center;min-height:100dvh;padding:16px;color:${ink};text-align:center;
  font:16px/1.5 nunito,system-ui,sans-serif;
  background:radial-gradient(70rem 32rem at 50% -6rem,#ffb04d26,transparent 70%) no-repeat,${night}}
main{position:relative;display:grid;justify-items:center;gap:16px;width:100%;max-width:34rem;padding:36px 28px;
  border-radius:16px;background:radial-gradient(120% 90% at 30% 0%,${finish}),${leather};
  box-shadow:inset 0 1px #ffd9a033,inset 0 -3px ${shade}55,0 12px 28px -10px ${shade}}
main::before{content:"";position:absolute;inset:6px;border:2px dashed ${thread}8c;border-radius:12px;pointer-events:none}
h1,.site{font-weight:900;overflow-wrap:anywhere}
h1{font-size:clamp(24px,6vw,30px);line-height:1.2;text-wrap:balance}
p{max-width:26rem;text-wrap:pretty}
.site{color:${text};font-size:20px}
.hand{display:flex;margin:12px 0}
.hand img{image-rendering:pixelated;filter:drop-shadow(0 4px 4px #0008)}
.hand :first-child{transform:translate(20px,8px) rotate(-10deg)}
.hand :last-child{transform:translate(-20px,8px) rotate(10deg)}
.hand :nth-child(2){z-index:1;animation:rest 3s ease-in-out infinite}
.status{color:${muted};font-size:14px}
a{padding:8px 19px;border:1px solid ${edge};border-radius:8px;background:${fill};color:${label};font-size:14px;font-weight:700;
  text-decoration:none;box-shadow:inset 0 -2px #0004}
a:hover{background:${hover}}
a:focus-visible{outline:2px solid ${text};outline-offset:2px}
@keyframes rest{50%{transform:translateY(-6px)}}
@media (prefers-reduced-motion:reduce){.hand img{animation:none!important}}`;
}

const styleOf = perCatalog(({ settings: { web } }) => styleIn(web.theme, web.accent));

export type Trouble = "outage" | "busy";

/** How the page comes back. The delays are random, so that visitors do not all return at once. */
const SCRIPTS: Record<Trouble, string> = {
  outage: `
const later = () => setTimeout(ask, 2000 + Math.random() * 2000);
const ask = () => fetch("/api/health").then(({ ok }) => (ok ? location.reload() : later()), later);
later();`,
  // The health check passes on a busy site, so only the page itself can tell.
  busy: "setTimeout(() => location.reload(), 2000 + Math.random() * 4000);",
};

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Reads the `@font-face` rules from the built style sheets, which alone name the font files. */
async function fontFaces(): Promise<string> {
  const folder = path.join(PACKAGE_ROOT, ".next/static/css");
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".css"));
  const sheets = await Promise.all(names.map((name) => readFile(path.join(folder, name), "utf8")));
  return (sheets.join("").match(/@font-face\{[^}]*\}/g) ?? []).join("");
}

/** A page that needs neither the database nor Next.js. */
export async function prepareOutagePage({ db }: Site) {
  const fonts = await fontFaces();
  const backs = await Promise.all(
    (["RARE", "LEGENDARY", "EPIC"] as const).map((rarity) => toPng(drawBack(rarity))),
  );
  const pictures = backs.map((png) => `data:image/png;base64,${png.toString("base64")}`);
  const hand = pictures.map((picture) => `<img src="${picture}" width="88" height="120" alt="">`);

  return (trouble: Trouble, locale: Locale, nonce: string): string => {
    const t = translatorFor(locale);
    const catalog = lastKnownCatalog(db);
    const name = escapeHtml(catalog ? catalogIn(catalog, locale).settings.web.name : "Classeur");
    return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${t(`${trouble}.title`)} · ${name}</title>
<link rel="icon" href="${pictures[1]}">
<noscript><meta http-equiv="refresh" content="${OUTAGE_RETRY_SECONDS}"></noscript>
<style nonce="${nonce}">${fonts}${catalog ? styleOf(catalog) : styleIn("DARK")}</style>
</head>
<body>
<main>
<p class="site">${name}</p>
<div class="hand">${hand.join("")}</div>
<h1>${t(`${trouble}.title`)}</h1>
<p>${t(`${trouble}.lead`)}</p>
<a href="">${t("outage.retry")}</a>
<p class="status">${t("outage.waiting")}</p>
</main>
<script nonce="${nonce}">${SCRIPTS[trouble]}</script>
</body>
</html>`;
  };
}
