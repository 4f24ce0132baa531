import { z } from "zod";
import { parseInput, uuidField } from "@/module-kit/shared";
import { requireServer, type Caller, type Context, type PlayerCommand } from "@/module-kit/site";
import { askValidation, cancelSite, openSite, reopenSite } from "../bridges/commands";
import { setQuestsShown } from "../display/commands";
import * as islands from "../islands/commands";
import type { ActionName } from "../islands/inputs";
import { requestScan } from "../levels/request-scan";
import { claimMilestones } from "../milestones/claim";
import { claimQuests } from "../quests/claim";
import { emptyBox, payPlayer } from "../wallet/commands";
import type { ActionAnswer } from "./plugin-routes";

const ACTIONS: Record<ActionName, PlayerCommand<ActionAnswer>> = {
  choose_faction: islands.chooseFaction,
  create: islands.createIsland,
  home: islands.goHome,
  visit: islands.visitIsland,
  leave_sky: islands.leaveSky,
  invite: islands.invitePlayer,
  cancel_invitation: islands.cancelInvitation,
  accept: islands.acceptInvitation,
  decline: islands.declineInvitation,
  leave: islands.leaveIsland,
  kick: islands.kickMember,
  set_role: islands.setRole,
  hand_over: islands.handOver,
  ban: islands.banPlayer,
  unban: islands.unbanPlayer,
  settings: islands.changeSettings,
  border: islands.setBorder,
  hud: setQuestsShown,
  delete: islands.deleteIsland,
  scan: requestScan,
  claim_milestone: claimMilestones,
  claim_quests: claimQuests,
  pay: payPlayer,
  empty_box: emptyBox,
  open_site: openSite,
  reopen_site: reopenSite,
  cancel_site: cancelSite,
  validate: askValidation,
};

const request = z.object({
  player: uuidField,
  action: z.enum(Object.keys(ACTIONS) as ActionName[]),
  input: z.unknown().optional(),
});

/** Any linked server may call it, so that a lobby can offer the commands too. */
export async function runAction(context: Context, caller: Caller, given: unknown) {
  requireServer(caller.actor);
  const { player, action, input } = parseInput(request, given);
  return ACTIONS[action](context, caller, player, input ?? {});
}
