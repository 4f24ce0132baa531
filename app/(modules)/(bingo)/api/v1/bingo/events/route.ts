import { BINGO_ROUTES } from "@/lib/modules/bingo/protocol";
import { recordBingoEvents } from "@/lib/modules/bingo/record-events";
import { endpoint, serveModule } from "@/module-kit/routes";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "bingo",
  endpoint(BINGO_ROUTES.recordBingoEvents, ({ site, caller, input }) =>
    recordBingoEvents(site, caller.actor, input),
  ),
);
