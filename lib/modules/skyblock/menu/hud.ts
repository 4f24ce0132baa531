import type { Visit } from "@/module-kit/site";
import { setQuestsShown } from "../display/commands";
import { skyPlayerOf } from "../islands/queries";
import { goTo, said, type ScreenOf } from "./screens";

/** It carries the value that it sets, so an old one never does the opposite of its label. */
export async function hudButton({ t, context, player }: Visit) {
  const isShown = (await skyPlayerOf(context.db, player)).hidesQuests;
  return goTo(t(`skyblock.display.hud.${isShown ? "show" : "hide"}`), "hud", { isShown });
}

export const hud: ScreenOf<"hud"> = async (visit, wanted) => {
  const { isShown } = await visit.run(setQuestsShown, wanted);
  return said(
    visit.t(`skyblock.display.hud.${isShown ? "shown" : "hidden"}`),
    await hudButton(visit),
  );
};
