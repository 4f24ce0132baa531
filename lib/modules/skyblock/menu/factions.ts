import { onSite, type Visit } from "@/module-kit/site";
import * as commands from "../islands/commands";
import { skyPlayerOf } from "../islands/queries";
import { factionSheets } from "../levels/factions";
import { factionPeople } from "./lists";
import { backTo, commitTo, goTo, paged, skyOf, windowOf, type ScreenOf } from "./screens";
import { specialisationLine, specialisationWord } from "./seasons";
import { factionWord, playerWord } from "./words";

export async function factionRows(visit: Visit) {
  const sky = await skyOf(visit);
  return (await factionSheets(visit.context.db, sky.settings)).map(
    ({ faction, level, members }) => {
      const name = factionWord(visit, faction);
      const label = visit.t("skyblock.menu.factions.row", { faction: name, level, members });
      return goTo(`${label} · ${specialisationWord(visit, sky, faction)}`, "faction", { faction });
    },
  );
}

export const factions: ScreenOf<"factions"> = async (visit) => ({
  title: visit.t("skyblock.menu.factions.title"),
  rows: await factionRows(visit),
  buttons: [backTo(visit, "main", {})],
});

export const faction: ScreenOf<"faction"> = async (visit, { faction }) => {
  const { t, context, player } = visit;
  const own = (await skyPlayerOf(context.db, player)).faction;
  const sky = await skyOf(visit);
  const sheet = (await factionSheets(context.db, sky.settings)).find(
    (one) => one.faction === faction,
  );
  const { level = 0, members = 0, islands = 0, bridges = 0, meanLevel = null } = sheet ?? {};
  const quadrant = t(`skyblock.menu.factions.quadrants.${faction}`);
  const mean = meanLevel && Math.round(meanLevel * 10) / 10;
  return {
    title: factionWord(visit, faction),
    lines: [
      t("skyblock.menu.factions.standing", { level, quadrant }),
      specialisationLine(visit, sky, faction),
      t("skyblock.menu.factions.figures", { members, islands, bridges }),
      ...(mean ? [t("skyblock.menu.factions.mean", { mean })] : []),
      ...(own === faction ? [`<gray>${t("skyblock.menu.factions.yours")}`] : []),
    ],
    buttons: [
      ...(own
        ? []
        : [goTo(`<green>${t("skyblock.menu.factions.join")}`, "weighFaction", { faction })]),
      ...(members > 0
        ? [goTo(t("skyblock.menu.members.title"), "factionMembers", { faction })]
        : []),
      onSite(visit, `/skyblock/factions/${faction}`),
      backTo(visit, own ? "factions" : "main", {}),
    ],
  };
};

export const factionMembers: ScreenOf<"factionMembers"> = async (visit, { faction, page }) => {
  const { t, context } = visit;
  const rows = (await factionPeople(context.db, faction, windowOf(page))).map((one) => ({
    label: playerWord(one),
  }));
  return {
    title: t("skyblock.menu.factions.members", { faction: factionWord(visit, faction) }),
    rows: paged(visit, rows, (label) => goTo(label, "factionMembers", { faction, page: page + 1 })),
    buttons: [backTo(visit, "faction", { faction })],
  };
};

export const weighFaction: ScreenOf<"weighFaction"> = (visit, { faction }) => {
  const { t } = visit;
  return {
    title: t("skyblock.menu.factions.sure", { faction: factionWord(visit, faction) }),
    lines: [`<yellow>${t("skyblock.menu.factions.final")}`, t("skyblock.menu.factions.friends")],
    buttons: [
      commitTo(t("skyblock.menu.factions.confirm"), "chooseFaction", { faction }),
      backTo(visit, "main", {}),
    ],
  };
};

export const chooseFaction: ScreenOf<"chooseFaction"> = async (visit, { faction }) => {
  const { t, run } = visit;
  await run(commands.chooseFaction, { faction });
  return {
    title: t("skyblock.menu.factions.welcome", { faction: factionWord(visit, faction) }),
    lines: [t("skyblock.menu.factions.next")],
    buttons: [commitTo(t("skyblock.menu.main.create"), "create", {}), backTo(visit, "main", {})],
  };
};
