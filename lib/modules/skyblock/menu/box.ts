import { itemKeeper, onSite, type Screen } from "@/module-kit/site";
import { openBox } from "../wallet/box";
import { wayToInventory } from "./rewards";
import { backTo, goTo, said, skyOf, type ScreenOf } from "./screens";

const STACKS_LISTED = 8;

export const box: ScreenOf<"box"> = async (visit) => {
  const { t, item, context, player } = visit;
  const { stacks, underWay } = await openBox(context, await skyOf(visit), player);
  const { task, why } = await wayToInventory(visit);
  const listed = stacks.slice(0, STACKS_LISTED);
  const more = stacks.length - listed.length;
  await visit.learn(listed);
  const isEmpty = stacks.length === 0;
  return {
    title: t("skyblock.box.title"),
    lines: [
      ...(isEmpty ? [t("skyblock.box.empty")] : []),
      ...(underWay > 0 ? [`<gray>${t("skyblock.box.underWay", { count: underWay })}`] : []),
      ...(why && !isEmpty ? [`<yellow>${why}`] : []),
    ],
    rows: [
      ...listed.map(({ asset, amount }) => ({ label: item(asset, amount) })),
      ...(more > 0 ? [{ label: `<gray>${t("skyblock.box.more", { count: more })}` }] : []),
    ],
    buttons: [
      ...(task && !isEmpty ? [goTo(`<green>${t("skyblock.box.takeAll")}`, "emptyBox", {})] : []),
      onSite(visit, task && !isEmpty ? itemKeeper().page : "/skyblock/wallet"),
      backTo(visit, "wallet", {}),
    ],
  };
};

/** The keeper of the items sends what fits, and itself says what has arrived and what stays. */
export const emptyBox: ScreenOf<"emptyBox"> = async (visit): Promise<Screen> => {
  const { t, context, player } = visit;
  const { stacks } = await openBox(context, await skyOf(visit), player);
  if (stacks.length === 0) return said(t("skyblock.box.empty"));
  const { task, why } = await wayToInventory(visit);
  return task ? { title: "", buttons: [], task } : said(`<yellow>${why}`);
};
