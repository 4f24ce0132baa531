import { playerEndpoint, serve } from "@/lib/api/serve";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { setPrivacy } from "@/lib/features/profiles/preferences";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  playerEndpoint(ROUTES.setPrivacy, setPrivacy),
);
