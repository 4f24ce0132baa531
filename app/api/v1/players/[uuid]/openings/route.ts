import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { openPacks } from "@/lib/features/packs/open-packs";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.open, openPacks));
