import { claimCommand } from "@/lib/modules/bingo/console-commands";
import { BINGO_ROUTES } from "@/lib/modules/bingo/protocol";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "bingo",
  endpoint(BINGO_ROUTES.claimBingoCommands, ({ site, caller, input }) =>
    claimCommand(site, caller.actor, input),
  ),
);
