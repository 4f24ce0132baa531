import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { listItem } from "@/lib/features/market/list-item";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.list, listItem));
