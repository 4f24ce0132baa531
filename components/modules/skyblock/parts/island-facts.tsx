import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { centreOf } from "@/lib/modules/skyblock/world/grid";
import { Facts } from "@/module-kit/pages";
import { Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { placeText } from "./place-text";

export async function IslandFacts({ island }: { island: NamedIsland }) {
  const { t, format, layout, catalog } = await skyContext();
  const founded = { dateStyle: "medium", timeZone: catalog.settings.timezone } as const;
  const rows = [
    ["zone", t("skyblock.pages.facts.square", { side: island.zoneSide })],
    ["centre", placeText(centreOf(layout, island))],
    ["visitors", t(`skyblock.pages.facts.${island.isOpen ? "open" : "closed"}`)],
    ["pvp", t(`skyblock.pages.facts.${island.isPvp ? "on" : "off"}`)],
    ["founded", format.dateTime(island.createdAt, founded)],
  ] as const;
  return (
    <Section title={t("skyblock.pages.facts.title")}>
      <div className="sky-facts">
        <Facts rows={rows.map(([key, value]) => [t(`skyblock.pages.facts.${key}`), value])} />
      </div>
    </Section>
  );
}
