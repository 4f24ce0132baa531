import { z } from "zod";
import { reasonField, Refusal } from "@/module-kit/shared";
import {
  adminCommandOf,
  audit,
  changeServer,
  refreshServerPages,
  serverIdField,
} from "@/module-kit/site";
import { recordTakeovers } from "../activity/takeovers";
import { beginSeasons } from "../seasons/begin";
import { markChanged } from "../store/changes";
import { lockSky } from "../store/sky";
import { islands, members, skyWorld, trips } from "../tables";

/** The islands' blocks do not follow: the admin must give the new host a copy of the world. */
export const nameHost = adminCommandOf("skyblock", {
  name: "skyblock-host",
  input: z.object({ id: serverIdField, reason: reasonField }),
  async run(turn, { id, reason }, context) {
    const sky = await lockSky(turn);
    return changeServer(context, turn.actor, id, async (tx, { name, revokedAt }) => {
      if (revokedAt) throw new Refusal("unknown_server", "That server's key is revoked.");
      if (sky.hostId === id) return { id };
      await beginSeasons(turn, sky);
      // Capabilities, waiting teleports, spawn points and the saves' times were the old host's.
      await tx.update(skyWorld).set({ hostId: id, capabilities: [], capabilitiesUntil: null });
      await recordTakeovers(turn, []);
      await tx.delete(trips);
      await tx.update(members).set({ hasSpawn: false });
      await tx.update(islands).set({ savedAt: null });
      await markChanged(tx);
      await refreshServerPages(tx);
      await audit(turn, { action: "sky_host", reason, subject: name });
      return { id };
    });
  },
});
