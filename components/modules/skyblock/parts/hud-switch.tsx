import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { CommandSwitch } from "@/module-kit/controls";
import { showQuests } from "../actions";
import { skyContext } from "../context";

/** Shows or hides the player's quests in the game's display. */
export async function HudSwitch({ player }: { player: string }) {
  const { db, t } = await skyContext();
  const { hidesQuests } = await skyPlayerOf(db, player);
  return (
    <CommandSwitch
      action={showQuests}
      input={{ isShown: hidesQuests }}
      isOn={!hidesQuests}
      label={t("skyblock.display.hud.label")}
      hint={t("skyblock.display.hud.hint")}
    />
  );
}
