import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import { playerNameField } from "@/lib/contracts/protocol/fields";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { jobTurn } from "@/lib/core/ledger/command";
import { findPlayer } from "@/lib/core/players/queries";
import { parseInput } from "@/lib/platform/base/parse-input";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";

const BY_ADDRESS: RateLimit = { name: "typed-name-address", max: 10, windowMs: 10 * MINUTE_MS };
const BY_NAME: RateLimit = { name: "typed-name", max: 3, windowMs: 5 * MINUTE_MS };

/**
 * Queues a sign-in link to be shown in the game to the player with this name. The caller learns
 * neither whether that player exists nor whether they are online. The link is created only when it
 * is shown.
 */
export async function requestSignIn(context: Context, address: string, typed: string) {
  const name = parseInput(playerNameField, typed.trim());
  await spendAllowance(context, BY_ADDRESS, address);
  await spendAllowance(context, BY_NAME, name.toLowerCase());
  await jobTurn(context, async (turn) => {
    const player = await findPlayer(turn.tx, name);
    if (!player || (isOfflineUuid(player.uuid) && !turn.catalog.settings.web.offline_login)) return;
    await queueDeliveries(turn, [{ player: player.uuid, kind: "sign_in", text: "" }]);
    await signal(turn.tx, { players: [player.uuid] });
  });
}
