import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Branding, SiteLink } from "@/lib/content/catalog/schema/branding";

/** A change to how the site looks. Its kind is the key of its message. */
export interface BrandingChange {
  kind: "theme" | "accent" | "logo" | "icon" | "name" | "headline" | "intro" | "link" | "order";
  way: "added" | "changed" | "removed";
  /** The new value, or a link's label. */
  value: string;
  /** What is too long for a sentence: a link's address, or the introduction. */
  detail: string;
}

const VALUES = {
  theme: (web) => web.theme,
  accent: (web) => web.accent ?? "",
  logo: (web) => web.logo ?? "",
  icon: (web) => web.icon ?? "",
  name: (web) => (web.logo_has_name && (web.logo ?? web.icon) ? "hidden" : "shown"),
  headline: (web) => web.headline?.trim() ?? "",
  intro: (web) => web.intro.join(" ").trim(),
} satisfies Record<string, (web: Branding) => string>;

function* linkChanges(before: SiteLink[], after: SiteLink[]): Generator<BrandingChange> {
  const change = (way: BrandingChange["way"], { label, url }: SiteLink): BrandingChange => {
    return { kind: "link", way, value: label, detail: url };
  };
  const without = (links: SiteLink[], others: SiteLink[]) =>
    links.filter((link) => !others.some((other) => isDeepStrictEqual(link, other)));
  const gone = without(before, after);
  if (!isDeepStrictEqual(without(before, gone), without(after, without(after, before))))
    yield { kind: "order", way: "changed", value: "", detail: "" };
  for (const link of without(after, before)) {
    const was = gone.findIndex(({ label, url }) => label === link.label || url === link.url);
    if (was >= 0) gone.splice(was, 1);
    yield change(was >= 0 ? "changed" : "added", link);
  }
  for (const link of gone) yield change("removed", link);
}

export function* brandingChanges(live: Catalog, next: Catalog): Generator<BrandingChange> {
  const [before, after] = [live.settings.web, next.settings.web];
  for (const kind of Object.keys(VALUES) as (keyof typeof VALUES)[]) {
    const [was, value] = [VALUES[kind](before), VALUES[kind](after)];
    const way = !value ? "removed" : was ? "changed" : "added";
    if (was !== value) yield { kind, way, value, detail: kind === "intro" ? value : "" };
  }
  yield* linkChanges(before.links, after.links);
}
