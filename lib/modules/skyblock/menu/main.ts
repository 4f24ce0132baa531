import { onSite, type Screen, type Visit } from "@/module-kit/site";
import { createIsland } from "../islands/commands";
import { invitationsTo, membershipOf, skyPlayerOf, type Membership } from "../islands/queries";
import { factionRows } from "./factions";
import { levelLines } from "./level";
import { commitTo, goHomeButton, goTo, said, skyOf, type ScreenOf } from "./screens";
import { elsewhere } from "./travel";
import { factionWord, islandWord, shortcutsLine } from "./words";

const PLACES = ["travel", "level", "members", "settings", "bridges", "factions"] as const;

const placeButton = ({ t }: Visit, place: (typeof PLACES)[number]) =>
  goTo(t(`skyblock.menu.${place}.title`), place, {});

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
      ...PLACES.map((place) => placeButton(visit, place)),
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
  const [travel, site] = [placeButton(visit, "travel"), onSite(visit, "/skyblock")];
  if (!faction) {
    const rows = [...invitations, ...(await factionRows(visit))];
    return { title, lines: [t("skyblock.menu.main.noFaction")], rows, buttons: [travel, site] };
  }
  const create = commitTo(t("skyblock.menu.main.create"), "create", {});
  return {
    title,
    lines: [t("skyblock.menu.main.noIsland", { faction: factionWord(visit, faction) })],
    rows: invitations,
    buttons: [create, travel, placeButton(visit, "factions"), site],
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
