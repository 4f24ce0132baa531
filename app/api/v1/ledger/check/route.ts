import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { checkLedgerQueued } from "@/lib/link/game-commands/check-ledger";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.checkLedger, ({ site }) => checkLedgerQueued(site.db)),
);
