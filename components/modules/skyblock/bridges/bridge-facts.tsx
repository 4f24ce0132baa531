import type { ReactNode } from "react";
import type { JoinedBridge } from "@/lib/modules/skyblock/bridges/queries";
import { anchorsBetween } from "@/lib/modules/skyblock/world/anchors";
import { Facts } from "@/module-kit/pages";
import { Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Figures } from "../parts/figures";
import { placeText } from "../parts/place-text";

const MEASURES = ["length", "width", "blocks"] as const;
const RULES = {
  site: ["continuous", "wide", "corridor", "decoration"],
  validated: ["protected", "border", "counts"],
} as const;

export async function BridgeFacts({ bridge }: { bridge: JoinedBridge }) {
  const { t, format, when, layout, nameOf } = await skyContext();
  const { from, to, verdict, validatedAt, verdictAt } = bridge;
  const [start, end] = anchorsBetween(layout, from, to);
  const isValidated = bridge.status === "validated";
  return (
    <Section title={t("skyblock.pages.facts.title")}>
      <div className="sky-facts">
        {verdict?.result === "valid" && (
          <Figures
            figures={MEASURES.map((name) => [
              t(`skyblock.pages.bridges.${name}`),
              format.number(verdict[name]),
            ])}
          />
        )}
        <Facts
          rows={[
            [t("skyblock.pages.bridges.anchor", { island: nameOf(from) }), placeText(start)],
            [t("skyblock.pages.bridges.anchor", { island: nameOf(to) }), placeText(end)],
            [t("skyblock.pages.bridges.openedAt"), when(bridge.openedAt)],
            validatedAt !== null && [t("skyblock.pages.bridges.validatedAt"), when(validatedAt)],
            !isValidated &&
              verdictAt !== null && [t("skyblock.pages.bridges.checkedAt"), when(verdictAt)],
          ]}
        />
      </div>
    </Section>
  );
}

/** What a site needs to be validated, or what validation has brought. */
export async function DeckRules(props: { isValidated: boolean; children: ReactNode }) {
  const { t, settings } = await skyContext();
  const state = props.isValidated ? "validated" : "site";
  const numbers = {
    width: settings.deck_width,
    corridor: settings.corridor_width,
    reach: settings.deck_reach,
  };
  return (
    <Section title={t(`skyblock.pages.deck.${state}`)}>
      <ul className="panel grid list-disc gap-2 p-4 pl-8 text-sm">
        {RULES[state].map((rule) => (
          <li key={rule}>{t(`skyblock.pages.deck.${rule}`, numbers)}</li>
        ))}
      </ul>
      <div className="empty:hidden">{props.children}</div>
    </Section>
  );
}
