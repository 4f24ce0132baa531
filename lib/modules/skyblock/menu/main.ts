import type { MenuEntry } from "@/module-kit/shared";
import { onSite, type Screen, type Visit } from "@/module-kit/site";
import { createIsland } from "../islands/commands";
import { invitationsTo, membershipOf, skyPlayerOf, type Membership } from "../islands/queries";
import { factionRows } from "./factions";
import { islandPlaces, marketButtons, ownPlaces, worldPlaces } from "./places";
import { backTo, commitTo, ownIsland, goHomeButton, goTo, said, type ScreenOf } from "./screens";
import { standingOf } from "./standing";
import { elsewhere } from "./travel";
import { islandWord, shortcutsLine } from "./words";

/**
 * The first screen has eight buttons at most, which take two lines of chat and fit in the one command
 * of a dialog. So the button that claims takes the place of the link to the site.
 */
const commonButtons = (visit: Visit, claim: MenuEntry | undefined) => [
  ...(claim ? [claim] : []),
  ...ownPlaces(visit),
  ...marketButtons(visit),
  goTo(visit.t("skyblock.menu.main.world"), "world", {}),
  ...(claim ? [] : [onSite(visit, "/skyblock")]),
];

async function withIsland(visit: Visit, { island, role }: Membership): Promise<Screen> {
  const { t } = visit;
  const { lines, claim } = await standingOf(visit);
  const identity = { number: String(island.id), role: t(`skyblock.roles.${role}`) };
  return {
    title: islandWord(visit, island),
    lines: [
      t(`skyblock.menu.main.${island.status === "building" ? "building" : "island"}`, identity),
      ...lines,
    ],
    buttons: [
      goHomeButton(visit),
      goTo(t("skyblock.menu.main.myIsland"), "island", {}),
      ...commonButtons(visit, claim),
    ],
  };
}

export const main: ScreenOf<"main"> = async (visit) => {
  const { t, context, player } = visit;
  const own = await membershipOf(context.db, player);
  if (own) return withIsland(visit, own);

  const { faction } = await skyPlayerOf(context.db, player);
  const invitations = (await invitationsTo(context.db, player, context.now())).map(
    ({ island, owner }) => {
      const name = islandWord(visit, { ...island, owner });
      const label = `<yellow>${t("skyblock.menu.main.invited", { island: name })}`;
      return goTo(label, "invitation", { island: island.id });
    },
  );
  const title = t("skyblock.module.name");
  if (!faction) {
    const buttons = [
      goTo(t("skyblock.menu.travel.title"), "travel", {}),
      onSite(visit, "/skyblock"),
    ];
    const rows = [...invitations, ...(await factionRows(visit))];
    return { title, lines: [t("skyblock.menu.main.noFaction")], rows, buttons };
  }
  const { lines, claim } = await standingOf(visit);
  return {
    title,
    lines: [t("skyblock.menu.main.noIsland"), ...lines],
    rows: invitations,
    buttons: [
      commitTo(t("skyblock.menu.main.create"), "create", {}),
      ...commonButtons(visit, claim),
    ],
  };
};

export const create: ScreenOf<"create"> = async (visit) => {
  const away = await elsewhere(visit);
  if (away) return away;
  const { t, run } = visit;
  const { hasChest } = await run(createIsland, {});
  return said([
    t("skyblock.menu.main.created"),
    `<gray>${t(`skyblock.menu.main.${hasChest ? "firstSteps" : "noChest"}`)}`,
    shortcutsLine(visit),
  ]);
};

export const island: ScreenOf<"island"> = async (visit) => ({
  title: islandWord(visit, (await ownIsland(visit)).island),
  buttons: [...islandPlaces(visit), backTo(visit, "main", {})],
});

export const world: ScreenOf<"world"> = (visit) => ({
  title: visit.t("skyblock.menu.main.world"),
  buttons: [...worldPlaces(visit), backTo(visit, "main", {})],
});
