import { z } from "zod";
import { Refusal } from "@/module-kit/shared";
import {
  adminCommandOf,
  auditChange,
  changeServer,
  refreshServerPages,
  serverIdField,
} from "@/module-kit/site";
import { GROUP_PATTERN } from "../limits";
import { goodsServers } from "../tables";
import { groupOf } from "./servers";

/**
 * Moves a server to another group. The goods on the site keep their group, since they came from a
 * world that the new group's players may not share. Moving the server back undoes it all.
 */
export const setServerGroup = adminCommandOf("goods", {
  name: "goods-group",
  input: z.object({ id: serverIdField, group: z.string().trim().toLowerCase() }),
  run: (turn, { id, group }, context) =>
    changeServer(context, turn.actor, id, async (tx, { name }) => {
      if (!GROUP_PATTERN.test(group))
        throw new Refusal("goods_invalid_group", "A group is 1 to 32 letters, digits, _ or -.");
      const from = await groupOf(tx, id);
      if (from === group) return { group };
      await tx
        .insert(goodsServers)
        .values({ serverId: id, group })
        .onConflictDoUpdate({ target: goodsServers.serverId, set: { group } });
      await auditChange(turn, { action: "goods_group", subject: name, detail: { from, group } });
      await refreshServerPages(tx);
      return { group };
    }),
});
