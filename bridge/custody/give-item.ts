import { UUID_PATTERN } from "@/lib/contracts/minecraft/identity";
import { DROPPED_ITEM } from "@/lib/contracts/protocol/deliveries";
import { SLOT_SIZE } from "@/lib/platform/base/limits";
import { named, say } from "../chat/messages";
import { hasDataPack } from "../data-pack";
import { CAN_RECEIVE, writeItem } from "../game/items";
import { guardSteps, newGuard, runGuarded } from "./attempts";
import { isUnparsed, refused, type Ending, type Handover } from "./handover";

export async function giveItem(handover: Handover): Promise<Ending> {
  const { bridge, game, delivery } = handover;
  const { id, claim, item, player } = delivery;
  if (!item || !UUID_PATTERN.test(id) || item.amount < 1 || item.amount > SLOT_SIZE)
    return refused("This is not one stack of a marked item.");
  const isUsable = /^(pack|booster):/.test(item.asset) && (await hasDataPack(bridge, game));
  const guard = newGuard();
  const steps = `${CAN_RECEIVE} ${guardSteps(guard, "result")}`;
  const giving = (written: string) =>
    game.as(player.uuid, `give @s ${written} ${item.amount}`, steps);
  const command = giving(
    writeItem(item, {
      withdrawal: id,
      dialect: game.dialect,
      withModel: bridge.settings.resourcePack,
      isUsable,
      fits: (written) => game.fits(giving(written)),
    }),
  );
  if (!game.fits(command)) return refused("This item does not fit in one RCON command.");
  const attempt = { kind: "delivery", guard, claim } as const;
  const { verdict, reply } = await runGuarded(bridge, game, attempt, command);
  if (verdict === "not_run")
    return isUnparsed(handover, reply)
      ? refused(reply)
      : { result: "deferred", reason: "interrupted" };
  if (verdict === 1) {
    const values = { item: named(item), amount: String(item.amount) };
    if (delivery.text !== DROPPED_ITEM)
      await say(bridge, player.uuid, "withdrawal.received", values);
    else await say(bridge, player.uuid, "drop.in_inventory", { pack: values.item });
  }
  return undefined;
}
