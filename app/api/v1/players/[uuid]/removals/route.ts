import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.remove, removeAsset));
