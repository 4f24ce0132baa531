import { GAME_CHECKS, type GameCheckId } from "@/lib/contracts/protocol/game-features";
import type { HarmlessCheck } from "./check";
import { dataPackCommands } from "./data-pack";
import * as guards from "./guards";
import * as requests from "./requests";
import * as scoreboard from "./scoreboard";
import * as storage from "./storage";
import * as syntax from "./syntax";

const BY_ID: Record<GameCheckId, HarmlessCheck> = {
  roster: requests.roster,
  longest_request: requests.longestRequest,
  parse_errors: requests.parseErrors,
  conditions: requests.conditions,
  entity_data: requests.entityData,
  objectives: scoreboard.objectives,
  scores: scoreboard.scores,
  execute_run: requests.executeRun,
  counter: scoreboard.counter,
  score_list: scoreboard.scoreList,
  kill_criteria: scoreboard.killCriteria,
  triggers: scoreboard.triggers,
  guard_runs_once: guards.guardRunsOnce,
  guard_closes: guards.guardCloses,
  guard_sees_failure: guards.guardSeesFailure,
  storage: storage.storage,
  long_reply: storage.longReply,
  grant_queue: storage.grantQueue,
  item_components: syntax.itemComponents,
  item_predicates: syntax.itemPredicates,
  chat: syntax.chat,
  dialogs: syntax.dialogs,
  data_pack_commands: dataPackCommands,
};

/** The checks that touch no player and no file, in the order in which they run. */
export const HARMLESS = (Object.keys(BY_ID) as GameCheckId[]).map((id) => ({
  ...BY_ID[id],
  id,
  breaks: GAME_CHECKS[id],
}));
