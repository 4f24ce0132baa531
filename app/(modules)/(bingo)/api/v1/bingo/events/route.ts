import { endpoint } from "@/lib/api/serve";
import { serveModule } from "@/lib/api/serve-module";
import { BINGO_ROUTES } from "@/lib/modules/bingo/protocol";
import { recordBingoEvents } from "@/lib/modules/bingo/record-events";

export const { GET, POST, PUT, PATCH, DELETE } = serveModule(
  "bingo",
  endpoint(BINGO_ROUTES.recordBingoEvents, ({ site, caller, input }) =>
    recordBingoEvents(site, caller.actor, input),
  ),
);
