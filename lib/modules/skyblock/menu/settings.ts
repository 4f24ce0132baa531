import { changeSettings, deleteIsland, setBorder } from "../islands/commands";
import { deletionCode } from "../islands/delete";
import { skyPlayerOf } from "../islands/queries";
import { backTo, goTo, ownIsland, said, toMain, type ScreenOf } from "./screens";
import { commandOf } from "./steps";
import { islandWord } from "./words";

const stateOf = (isOn: boolean) => (isOn ? "on" : "off");

/** Each button carries the value that it sets, so an old one never does the opposite of its label. */
export const settings: ScreenOf<"settings"> = async (visit) => {
  const { t, context, player } = visit;
  const { island, role } = await ownIsland(visit);
  const { isOpen, isPvp } = island;
  const isShown = !(await skyPlayerOf(context.db, player)).hidesBorder;
  const [visitors, pvp, border] = [stateOf(isOpen), stateOf(isPvp), stateOf(isShown)] as const;
  const forLeaders = [
    goTo(t(`skyblock.menu.settings.visitors.${visitors}Button`), "change", { isOpen: !isOpen }),
    goTo(t(`skyblock.menu.settings.pvp.${pvp}Button`), "change", { isPvp: !isPvp }),
  ];
  return {
    title: t("skyblock.menu.settings.title"),
    lines: [
      t(`skyblock.menu.settings.visitors.${visitors}`),
      t(`skyblock.menu.settings.pvp.${pvp}`),
      t(`skyblock.menu.settings.border.${border}`),
    ],
    buttons: [
      ...(role === "MEMBER" ? [] : forLeaders),
      goTo(t(`skyblock.menu.settings.border.${border}Button`), "showBorder", { isShown: !isShown }),
      ...(role === "OWNER"
        ? [goTo(`<red>${t("skyblock.menu.settings.delete")}`, "delete", {})]
        : []),
      backTo(visit, "main", {}),
    ],
  };
};

export const change: ScreenOf<"change"> = async (visit, wanted) => {
  await visit.run(changeSettings, wanted);
  return settings(visit, {});
};

export const showBorder: ScreenOf<"showBorder"> = async (visit, wanted) => {
  await visit.run(setBorder, wanted);
  return settings(visit, {});
};

export const toggleBorder: ScreenOf<"toggleBorder"> = async ({ t, run }) => {
  const { isShown } = await run(setBorder, {});
  return said(t(`skyblock.menu.settings.border.${stateOf(isShown)}`));
};

/** The code is shown in chat, where it stays in sight while it is typed. No button types it. */
export const deletion: ScreenOf<"delete"> = async (visit, { typed }) => {
  const { t, run } = visit;
  const { island } = await ownIsland(visit, "OWNER");
  if (typed !== 1) {
    await run(deleteIsland, { island: island.id, code: typed });
    return said(t("skyblock.menu.settings.deleted"), toMain(visit));
  }
  const command = `<yellow>${commandOf("island_delete", deletionCode(island))}`;
  return said([
    `<red>${t("skyblock.menu.settings.sure", { island: islandWord(visit, island) })}`,
    t("skyblock.menu.settings.noSecondChest"),
    t("skyblock.menu.settings.type", { command }),
  ]);
};
