import { escapeMarkup } from "@/module-kit/shared";
import type { Screen, Visit } from "@/module-kit/site";
import * as commands from "../islands/commands";
import { findIsland, membershipOf } from "../islands/queries";
import { refuse } from "../islands/refusals";
import { openRealms } from "../settings";
import { findHost } from "../store/availability";
import { hostsOnline, visitable } from "./lists";
import { backTo, goHomeButton, goTo, paged, said, skyOf, windowOf, withOnline } from "./screens";
import type { ScreenOf } from "./screens";
import { commandOf } from "./steps";
import { factionWord, islandWord, playerWord } from "./words";

/** The answer for a player on another server of the network, whom no trip would reach. */
export async function elsewhere({ t, context, server }: Visit): Promise<Screen | undefined> {
  const host = await findHost(context.db);
  if (!host || host.revokedAt || host.id === server.id) return undefined;
  return said(`<red>${t("skyblock.menu.travel.elsewhere", { server: escapeMarkup(host.name) })}`);
}

export const travel: ScreenOf<"travel"> = async (visit) => {
  const { t, context, player } = visit;
  const open = openRealms((await skyOf(visit)).settings);
  const realms = (["nether", "end"] as const).map((realm) => {
    const name = t(`skyblock.realms.${realm}`);
    const label = open.includes(realm)
      ? name
      : `<gray>${t("skyblock.menu.travel.closed", { realm: name })}`;
    return goTo(label, "home", { realm });
  });
  return {
    title: t("skyblock.menu.travel.title"),
    buttons: [
      ...((await membershipOf(context.db, player)) ? [goHomeButton(visit), ...realms] : []),
      goTo(t("skyblock.menu.travel.visits"), "visits", {}),
      withOnline(goTo(t("skyblock.menu.travel.hosts"), "hosts", {})),
      goTo(t("skyblock.menu.travel.leave"), "leaveSky", {}),
      backTo(visit, "main", {}),
    ],
  };
};

export const home: ScreenOf<"home"> = async (visit, { realm }) => {
  const away = await elsewhere(visit);
  if (away) return away;
  const { isBuilt } = await visit.run(commands.goHome, { realm });
  return said(visit.t(`skyblock.menu.travel.${isBuilt ? (`to.${realm}` as const) : "soon"}`));
};

export const leaveSky: ScreenOf<"leaveSky"> = async (visit) => {
  const away = await elsewhere(visit);
  if (away) return away;
  await visit.run(commands.leaveSky, {});
  return said(visit.t("skyblock.menu.travel.leaving"));
};

async function islandList(visit: Visit, page: number, first?: number): Promise<Screen> {
  const { t, context, player } = visit;
  const rows = (await visitable(context.db, player, windowOf(page), first)).map((island) => {
    const { id, level } = island;
    // Anyone can give their island any name, so the list also says whose it is.
    const name = islandWord(visit, island) + (island.name ? ` (${playerWord(island.owner)})` : "");
    const words = { island: name, faction: factionWord(visit, island.faction) };
    const label = t("skyblock.menu.travel.row", { ...words, number: String(id), level });
    return goTo(label, "visit", { island: id });
  });
  const command = commandOf("visit", t("skyblock.menu.travel.number"));
  return {
    title: t("skyblock.menu.travel.visits"),
    lines: [
      rows.length > 0
        ? `<gray>${t("skyblock.menu.travel.shortcut", { command })}`
        : t("skyblock.menu.travel.noIsland"),
    ],
    rows: paged(visit, rows, (label) => goTo(label, "visits", { page: page + 1, first })),
    buttons: [backTo(visit, "travel", {})],
  };
}

export const visits: ScreenOf<"visits"> = (visit, { page, first }) =>
  islandList(visit, page, first);

export const hosts: ScreenOf<"hosts"> = async (visit, { page }) => {
  const { t, context, player, online = [] } = visit;
  const rows = (await hostsOnline(context.db, player, online, windowOf(page))).flatMap((host) =>
    host.island ? [goTo(playerWord(host), "visit", { island: host.island })] : [],
  );
  return {
    title: t("skyblock.menu.travel.hosts"),
    lines: rows.length > 0 ? [] : [t("skyblock.menu.travel.noHost")],
    rows: paged(visit, rows, (label) => withOnline(goTo(label, "hosts", { page: page + 1 }))),
    buttons: [backTo(visit, "travel", {})],
  };
};

export const visitIsland: ScreenOf<"visit"> = async (visit, { island: id }) => {
  const away = await elsewhere(visit);
  if (away) return away;
  const island = id > 0 ? await findIsland(visit.context.db, id) : undefined;
  if (!island) throw refuse("sky_unknown_island");
  await visit.run(commands.visitIsland, { island: id });
  return said(visit.t("skyblock.menu.travel.visiting", { island: islandWord(visit, island) }));
};

/** A bare trigger cannot be told from `set 1`. Both get the list, with island 1 at its head. */
export const visitTyped: ScreenOf<"visitTyped"> = (visit, { typed }) =>
  typed === 1 ? islandList(visit, 0, typed) : visitIsland(visit, { island: typed });
