import { onSite, type Screen, type Visit } from "@/module-kit/site";
import { createIsland } from "../islands/commands";
import { invitationsTo, membershipOf, skyPlayerOf, type Membership } from "../islands/queries";
import { factionRows } from "./factions";
import { levelLines } from "./level";
import { islandPlaces, ownPlaces, worldPlaces } from "./places";
import {
  backTo,
  commitTo,
  ownIsland,
  goHomeButton,
  goTo,
  said,
  skyOf,
  type ScreenOf,
} from "./screens";
import { elsewhere } from "./travel";
import { factionWord, islandWord, shortcutsLine } from "./words";

const toWorld = ({ t }: Visit) => goTo(t("skyblock.menu.main.world"), "world", {});

async function withIsland(visit: Visit, { island, role }: Membership): Promise<Screen> {
  const { t } = visit;
  const [faction, number] = [factionWord(visit, island.faction), String(island.id)];
  return {
    title: islandWord(visit, island),
    lines: [
      t("skyblock.menu.main.island", { number, faction, role: t(`skyblock.roles.${role}`) }),
      ...(island.status === "building"
        ? [t("skyblock.menu.main.building")]
        : levelLines(visit, island, await skyOf(visit))),
    ],
    buttons: [
      goHomeButton(visit),
      goTo(t("skyblock.menu.main.myIsland"), "island", {}),
      ...ownPlaces(visit),
      toWorld(visit),
      onSite(visit, "/skyblock"),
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
  const [travel, site] = [
    goTo(t("skyblock.menu.travel.title"), "travel", {}),
    onSite(visit, "/skyblock"),
  ];
  if (!faction) {
    const rows = [...invitations, ...(await factionRows(visit))];
    return { title, lines: [t("skyblock.menu.main.noFaction")], rows, buttons: [travel, site] };
  }
  const create = commitTo(t("skyblock.menu.main.create"), "create", {});
  return {
    title,
    lines: [t("skyblock.menu.main.noIsland", { faction: factionWord(visit, faction) })],
    rows: invitations,
    buttons: [create, ...ownPlaces(visit), toWorld(visit), site],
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
