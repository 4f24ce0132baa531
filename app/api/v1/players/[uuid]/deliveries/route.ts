import { endpoint, playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { pendingDeliveries } from "@/lib/core/deliveries/queue";
import { requirePlayer } from "@/lib/core/players/queries";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getDeliveries, async ({ site: { db }, player }) => ({
    rows: await pendingDeliveries(db, await requirePlayer(db, player)),
  })),
  playerEndpoint(ROUTES.sendToGame, sendToGame),
);
