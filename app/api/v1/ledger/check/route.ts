import { endpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { checkLedgerInTurn } from "@/lib/link/game-commands/check-ledger";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.checkLedger, ({ site }) => checkLedgerInTurn(site.db)),
);
