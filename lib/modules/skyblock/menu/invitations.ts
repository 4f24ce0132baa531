import type { Visit } from "@/module-kit/site";
import * as commands from "../islands/commands";
import { invitationsTo, skyPlayerOf } from "../islands/queries";
import { refuse } from "../islands/refusals";
import { invitable } from "./lists";
import { members, nameOf } from "./members";
import { after, backTo, commitTo, goHomeButton, goTo, ownIsland, paged, said } from "./screens";
import { windowOf, withOnline, type ScreenOf } from "./screens";
import { factionWord, islandWord, playerWord, shortcutsLine, spanWord } from "./words";

export const guests: ScreenOf<"guests"> = async (visit, { page }) => {
  const { t, context, online = [] } = visit;
  const { island } = await ownIsland(visit, "CO_OWNER");
  const found = await invitable(context.db, island, online, context.now(), windowOf(page));
  const rows = found.map((one) => goTo(playerWord(one), "invite", { player: one.uuid }));
  return {
    title: t("skyblock.menu.guests.title"),
    lines: [
      rows.length > 0 ? `<gray>${t("skyblock.menu.guests.who")}` : t("skyblock.menu.guests.none"),
    ],
    rows: paged(visit, rows, (label) => withOnline(goTo(label, "guests", { page: page + 1 }))),
    buttons: [backTo(visit, "members", {})],
  };
};

export const invite: ScreenOf<"invite"> = async (visit, { player }) => {
  const { expiresAt } = await visit.run(commands.invitePlayer, { player });
  const [name, duration] = [await nameOf(visit, player), spanWord(visit, new Date(expiresAt))];
  return said(visit.t("skyblock.menu.guests.sent", { name, duration }));
};

export const cancelInvitation: ScreenOf<"cancelInvitation"> = async (visit, { player }) => {
  await visit.run(commands.cancelInvitation, { player });
  const name = await nameOf(visit, player);
  return after(visit.t("skyblock.menu.guests.withdrawn", { name }), await members(visit, {}));
};

async function openInvitation({ context, player }: Visit, id: number | undefined) {
  const open = await invitationsTo(context.db, player, context.now());
  const found = open.find(({ island }) => id === undefined || island.id === id);
  if (!found) throw refuse("sky_no_invitation");
  return { ...found.island, owner: found.owner, expiresAt: found.expiresAt };
}

export const invitation: ScreenOf<"invitation"> = async (visit, { island: id }) => {
  const { t, context, player } = visit;
  const island = await openInvitation(visit, id);
  const hasFaction = Boolean((await skyPlayerOf(context.db, player)).faction);
  const [faction, duration] = [
    factionWord(visit, island.faction),
    spanWord(visit, island.expiresAt),
  ];
  return {
    title: islandWord(visit, island),
    lines: [
      t("skyblock.menu.guests.offer", { faction, level: island.level, duration }),
      ...(hasFaction ? [] : [`<yellow>${t("skyblock.menu.guests.choosesFaction", { faction })}`]),
    ],
    buttons: [
      commitTo(t("skyblock.menu.guests.join"), "accept", { island: id, faction: island.faction }),
      goTo(t("skyblock.menu.guests.decline"), "decline", { island: id }),
      backTo(visit, "main", {}),
    ],
  };
};

export const accept: ScreenOf<"accept"> = async (visit, { island: id, faction }) => {
  const { t, context, player, run } = visit;
  const island = await openInvitation(visit, id);
  // A faction is for good, so one click in chat must not choose it.
  if (!faction && !(await skyPlayerOf(context.db, player)).faction)
    return invitation(visit, { island: island.id });
  await run(commands.acceptInvitation, { island: island.id, faction });
  const line = t("skyblock.menu.guests.joined", { island: islandWord(visit, island) });
  return said([shortcutsLine(visit), line], goHomeButton(visit));
};

export const decline: ScreenOf<"decline"> = async (visit, { island }) => {
  await visit.run(commands.declineInvitation, { island });
  return said(visit.t("skyblock.menu.guests.declined"));
};
