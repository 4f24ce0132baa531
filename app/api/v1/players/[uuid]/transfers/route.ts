import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { transferMoney } from "@/lib/features/market/transfer-money";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  playerEndpoint(ROUTES.transfer, transferMoney),
);
