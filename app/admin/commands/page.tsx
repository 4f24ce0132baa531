import { z } from "zod";
import { GrantLine } from "@/components/console-commands/grant-line";
import { GrantLog } from "@/components/console-commands/grant-log";
import { MoneySetUp, TitleSetUp } from "@/components/console-commands/set-ups";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { narrowOptions, type Option } from "@/components/ui/narrow-options";
import { Section } from "@/components/ui/page";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { idField } from "@/lib/contracts/protocol/fields";
import { MAX_GRANT } from "@/lib/contracts/protocol/players";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { listServers } from "@/lib/link/servers/overview";

const ITEM_KINDS = ["booster", "pack", "card", "holo"] as const;

const querySchema = z.object({ after: idField.optional(), unpaid: z.string().optional() });

export const generateMetadata = titled("commands.title");

export default async function CommandsPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("admin");
  const { db, t, catalog } = await pageContext();
  const given = await searchParams;
  const { after, unpaid } = lenientQuery(querySchema, given);
  const linked = (await listServers(db)).servers.flatMap(({ name, contact, revokedAt }) =>
    contact && !revokedAt ? [{ name, ...contact.status }] : [],
  );
  const items = searchItems(catalog, {}).map((asset): Option => {
    const { name = asset } = findCard(catalog, asset) ?? findOpenable(catalog, asset) ?? {};
    return [asset, plainText(parseText(name))];
  });
  const lists = ITEM_KINDS.flatMap((kind) => {
    const ofKind = items.filter(([asset]) => asset.startsWith(`${kind}:`));
    return ofKind.length > 0 ? [{ kind, ...narrowOptions(ofKind, given) }] : [];
  });
  // Paper 1.20.5 refuses the `minecraft:` prefix after `run`, and lets no plugin take a name there.
  const isPaper =
    linked.length > 0 &&
    linked.every(({ flavour, gameVersion }) => flavour === "paper" && gameVersion !== "1.20.5");
  return (
    <Messages only={["grantLine"]}>
      <AdminHeader title={t("commands.title")} lead={t("commands.lead")} />
      <Section title={t("commands.grants.title")} lead={t("commands.grants.lead")}>
        <GrantLine lists={lists} maxAmount={MAX_GRANT} isPaper={isPaper} />
        <GrantLog after={after} unpaid={!!unpaid} />
      </Section>
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        <TitleSetUp />
        {catalog.settings.money.enabled && (
          <MoneySetUp servers={linked.filter(({ economy }) => economy).map(({ name }) => name)} />
        )}
      </div>
      <KeepFresh />
    </Messages>
  );
}
