import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serve(playerEndpoint(ROUTES.freeze, freezePlayer));
