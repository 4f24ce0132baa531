import { endpoint, serve } from "@/lib/api/serve";
import { checkLedgerInTurn } from "@/lib/game/check-ledger";
import { ROUTES } from "@/lib/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.checkLedger, ({ site }) => checkLedgerInTurn(site.db)),
);
