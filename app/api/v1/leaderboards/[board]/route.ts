import { endpoint, serve } from "@/lib/api/serve";
import { leaderboardQuery } from "@/lib/contracts/protocol/progression";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { readLeaderboard } from "@/lib/features/leaderboards/queries";
import { parseInput } from "@/lib/platform/base/parse-input";

export const { GET, POST, PUT, PATCH, DELETE } = serve(
  endpoint(ROUTES.getLeaderboard, ({ site, input }) => {
    const { board, page } = parseInput(leaderboardQuery, input);
    return readLeaderboard(site.db, board, page);
  }),
);
