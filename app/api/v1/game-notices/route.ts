import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { awaitNotices } from "@/lib/link/game-commands/menus/await-notices";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.awaitNotices, ({ site, caller: { actor }, input, hungUp, keyHash }) =>
    awaitNotices(site, { actor, keyHash, hungUp }, input),
  ),
);
