import { foldText } from "@/module-kit/shared";
import { sha256 } from "@/module-kit/site";
import type { Island } from "../tables";
import { skyCommand } from "./command";
import { endIsland } from "./end-island";
import { tellMembers } from "./notices";
import { refuse } from "./refusals";
import { requireRole } from "./roles";

/**
 * The four digits that an owner types in the game, where a trigger carries only a number. They are
 * no secret: they only show that the owner means it, and means this island.
 */
export const deletionCode = ({ id, createdAt }: Pick<Island, "id" | "createdAt">): number =>
  1000 + (parseInt(sha256(`${id} ${createdAt.getTime()}`).slice(0, 8), 16) % 9000);

export const deleteIsland = skyCommand("delete", async (turn, input) => {
  const { island } = await requireRole(turn.tx, turn.player, "OWNER");
  // A dialog that was left open must not delete the island that came after.
  if (island.id !== input.island) throw refuse("sky_unknown_island");
  if (island.status !== "ready") throw refuse("sky_not_ready");
  const isNameTyped = foldText(input.confirmation ?? "") === foldText(island.owner.name);
  if (!isNameTyped && input.code !== deletionCode(island)) throw refuse("sky_not_confirmed");

  await tellMembers(turn, { kind: "sky_deleted", other: turn.player, island: island.id });
  await endIsland(turn, island, "clearing");
  return { island: island.id };
});
