import { withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { dropOrigin } from "@/lib/admin/moderation/drop-origin";
import { assetsIn, type LoggedOperation } from "@/lib/admin/moderation/log";
import type { ReportedTrade } from "@/lib/admin/moderation/reported-trades";
import type { StaffLogRow } from "@/lib/admin/moderation/staff-log";
import { oddPricesIn } from "@/lib/admin/moderation/suspicions";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { explainOperation } from "@/lib/core/module-api/explain-operation";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import { prizeIn } from "@/lib/platform/base/prize";
import { prizeWords } from "./prize-words";
import type { FlowView, LogView, OperationView, ReportedView, StackView } from "./row-view";

const FLOWS = ["gave", "got", "setAside", "released"] as const;
const STACKS_NAMED = 4;

async function prizesIn(operations: readonly LoggedOperation[]) {
  const rewards = operations.filter(({ kind }) => kind === "reward");
  const words = rewards.map(
    async (one) => [one.id, await prizeWords(prizeIn(one.detail))] as const,
  );
  return new Map(await Promise.all(words));
}

/** Puts the rows of the log into words. Only staff see operations' numbers, reasons and odd prices. */
export async function logView(rows: readonly StaffLogRow[], forStaff: boolean): Promise<LogView> {
  const { db, now, t, when, view, loadViews, catalog, locale } = await pageContext();
  const operations = rows.filter((row) => row.kind !== "reported");
  const oddPriceOf = await oddPricesIn(db, now, forStaff ? operations : []);
  await loadViews(operations.flatMap(assetsIn));
  const prizes = await prizesIn(operations);
  const flowLabels = FLOWS.map((flow) => [flow, t(`log.${flow}`)] as const);
  const items: LogView["items"] = {};

  const named = (asset: Asset) => (items[asset] ??= view(asset)).asset;
  const timeOf = (at: Date) => ({ at: at.toISOString(), when: when(at) });
  const stackView = ({ asset, amount }: Stack): StackView =>
    asset === "money" && !catalog.settings.money.enabled ? [asset, null] : [named(asset), amount];

  function flowView(label: string, stacks: readonly Stack[]): FlowView {
    const shown = stacks.slice(0, STACKS_NAMED).map(stackView);
    const count = stacks.length - shown.length;
    return count > 0 ? [label, shown, t("log.more", { count })] : [label, shown];
  }

  function operationView(operation: LoggedOperation): OperationView {
    const { id, kind, at, parties, reversedBy, reverses, held, auction, isSealed } = operation;
    const prize = prizes.get(id);
    const ratio = oddPriceOf(operation);
    const name = prize?.kind ?? t(`log.kinds.${kind}`);
    const row: OperationView = {
      id,
      title: forStaff ? t("staff.operation", { kind: name, id: String(id) }) : name,
      ...timeOf(at),
      parties: parties.map((party) => [
        withoutTitle(party.player),
        ...flowLabels
          .filter(([flow]) => party[flow].length > 0)
          .map(([flow, label]) =>
            flowView(kind === "removal" ? t("log.lost") : label, party[flow]),
          ),
      ]),
    };
    if (prize) row.about = { text: prize.rank, page: prize.page };
    const explained = explainOperation(operation, locale);
    if (explained) row.about = { text: explained };
    if (auction) {
      const text = t(isSealed ? "log.sealed" : "log.auction", { id: String(auction) });
      row.about = { text, page: `/market/auctions/${auction}` };
    }
    const { mob, world } = dropOrigin(operation, locale);
    if (forStaff && mob)
      row.about = { text: t(world ? "log.mobIn" : "log.mob", { mob, world: world ?? "" }) };
    if (forStaff && operation.reason) row.reason = operation.reason;
    if (reverses)
      row.undoes = t("log.undoes", {
        kind: t(`log.kinds.${reverses.kind}`),
        date: when(reverses.at),
      });
    if (ratio !== null) row.oddPrice = t("log.oddPrice", { ratio });
    if (held) row.held = [named(held.asset), held.amount];
    if (reversedBy) row.isReversed = true;
    return row;
  }

  function pieceView(text: string): StackView | string {
    const [, amount, id] = /^(\d{1,9})x (\S+)$/.exec(text) ?? [];
    const asset = ([`card:${id}`, `pack:${id}`, `booster:${id}`] as const).find(
      (one) => id && (findCard(catalog, one) ?? findOpenable(catalog, one)),
    );
    return asset ? [named(asset), Number(amount)] : text;
  }

  const sideView = (name: string, gave: string) => ({
    name,
    label: t(gave ? "log.gave" : "reported.nothing"),
    pieces: gave.split(/, ?/).filter(Boolean).map(pieceView),
  });

  const reportedView = (trade: ReportedTrade): ReportedView => ({
    id: trade.id,
    title: t("reported.kind"),
    ...timeOf(trade.at),
    reportedBy: t("reported.by", { server: trade.server }),
    sides: [sideView(trade.player, trade.gave), sideView(trade.other, trade.got)],
  });

  return {
    rows: rows.map((row) => (row.kind === "reported" ? reportedView(row) : operationView(row))),
    items,
    labels: {
      held: t("log.held"),
      holo: t("common.holo"),
      reversed: t("log.reversed"),
      hiddenSum: t("inbox.hiddenSum"),
    },
  };
}
