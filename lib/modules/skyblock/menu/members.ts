import { requirePlayer, type Visit } from "@/module-kit/site";
import * as commands from "../islands/commands";
import { invitationsFrom, membersOf } from "../islands/queries";
import { refuse } from "../islands/refusals";
import { outranks } from "../islands/roles";
import {
  after,
  backTo,
  commitTo,
  goTo,
  ownIsland,
  said,
  skyOf,
  toMain,
  withOnline,
} from "./screens";
import type { ScreenOf } from "./screens";
import { islandWord, playerWord } from "./words";

export const nameOf = async ({ context }: Visit, player: string): Promise<string> =>
  playerWord(await requirePlayer(context.db, player));

export const members: ScreenOf<"members"> = async (visit) => {
  const { t, context } = visit;
  const [{ island, role }, { settings }] = [await ownIsland(visit), await skyOf(visit)];
  const crew = await membersOf(context.db, island.id);
  const isLeader = role !== "MEMBER";
  const invited = isLeader ? await invitationsFrom(context.db, island.id, context.now()) : [];
  const [count, most] = [crew.length, settings.max_members];
  const invite = withOnline(goTo(`<green>${t("skyblock.menu.guests.title")}`, "guests", {}));
  return {
    title: t("skyblock.menu.members.count", { count, most }),
    rows: [
      ...crew.map((one) => {
        const label = `${playerWord(one)} · <gray>${t(`skyblock.roles.${one.role}`)}`;
        return outranks(role, one.role) ? goTo(label, "member", { player: one.uuid }) : { label };
      }),
      ...invited.map((one) => {
        const label = `<gray>${t("skyblock.menu.members.invited", { name: playerWord(one) })}`;
        return goTo(label, "cancelInvitation", { player: one.uuid });
      }),
    ],
    buttons: [
      ...(isLeader && count < most ? [invite] : []),
      ...(isLeader ? [goTo(t("skyblock.menu.bans.title"), "bans", {})] : []),
      ...(role === "OWNER" ? [] : [goTo(t("skyblock.menu.members.leave"), "weighLeaving", {})]),
      backTo(visit, "main", {}),
    ],
  };
};

export const member: ScreenOf<"member"> = async (visit, { player }) => {
  const { t, context } = visit;
  const own = await ownIsland(visit, "CO_OWNER");
  const other = (await membersOf(context.db, own.island.id)).find(({ uuid }) => uuid === player);
  if (!other) throw refuse("sky_not_a_member");
  const role = other.role === "MEMBER" ? "CO_OWNER" : "MEMBER";
  const forOwner = [
    commitTo(t(`skyblock.menu.members.make.${role}`), "setRole", { player, role }),
    goTo(t("skyblock.menu.members.handOver"), "weighHandOver", { player }),
  ];
  return {
    title: playerWord(other),
    lines: [t(`skyblock.menu.members.rights.${other.role}`)],
    buttons: [
      ...(own.role === "OWNER" ? forOwner : []),
      goTo(`<red>${t("skyblock.menu.members.kick")}`, "weighKick", { player }),
      backTo(visit, "members", {}),
    ],
  };
};

export const setRole: ScreenOf<"setRole"> = async (visit, { player, role }) => {
  await visit.run(commands.setRole, { player, role });
  const name = await nameOf(visit, player);
  return after(visit.t(`skyblock.menu.members.made.${role}`, { name }), await members(visit, {}));
};

const weigh =
  (step: "kick" | "handOver"): ScreenOf<"member"> =>
  async (visit, { player }) => {
    const { t } = visit;
    const name = await nameOf(visit, player);
    return {
      title: t(`skyblock.menu.members.sure.${step}`, { name }),
      lines: [t(`skyblock.menu.members.means.${step}`, { name })],
      buttons: [
        commitTo(`<red>${t(`skyblock.menu.members.${step}`)}`, step, { player }),
        backTo(visit, "member", { player }),
      ],
    };
  };

export const weighKick = weigh("kick");
export const weighHandOver = weigh("handOver");

export const kick: ScreenOf<"kick"> = async (visit, { player }) => {
  await visit.run(commands.kickMember, { player });
  const name = await nameOf(visit, player);
  return after(visit.t("skyblock.menu.members.kicked", { name }), await members(visit, {}));
};

export const handOver: ScreenOf<"handOver"> = async (visit, { player }) => {
  await visit.run(commands.handOver, { player });
  const name = await nameOf(visit, player);
  return after(visit.t("skyblock.menu.members.handedOver", { name }), await members(visit, {}));
};

export const weighLeaving: ScreenOf<"weighLeaving"> = async (visit) => {
  const { t } = visit;
  const { island } = await ownIsland(visit);
  return {
    title: islandWord(visit, island),
    lines: [t("skyblock.menu.members.means.leave")],
    buttons: [
      commitTo(`<red>${t("skyblock.menu.members.leave")}`, "leave", { island: island.id }),
      backTo(visit, "members", {}),
    ],
  };
};

export const leave: ScreenOf<"leave"> = async (visit, terms) => {
  await visit.run(commands.leaveIsland, terms);
  return said(visit.t("skyblock.menu.members.left"), toMain(visit));
};
