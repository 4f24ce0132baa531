import { readGameMatch } from "@/lib/modules/bingo/game-view";
import { BINGO_ROUTES } from "@/lib/modules/bingo/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "bingo",
  endpoint(BINGO_ROUTES.getBingoMatch, ({ site, caller, input }) =>
    readGameMatch(site, caller.actor, input),
  ),
);
