"use server";

import {
  askValidation,
  cancelSite,
  openSite,
  reopenSite,
} from "@/lib/modules/skyblock/bridges/commands";
import { setQuestsShown } from "@/lib/modules/skyblock/display/commands";
import * as islands from "@/lib/modules/skyblock/islands/commands";
import { requestScan } from "@/lib/modules/skyblock/levels/request-scan";
import { claimQuests } from "@/lib/modules/skyblock/quests/claim";
import { asPlayer } from "@/module-kit/pages";

export const choose = async (key: string, input: unknown) =>
  asPlayer(islands.chooseFaction, key, input);
export const create = async (key: string, input: unknown) =>
  asPlayer(islands.createIsland, key, input);
export const goHome = async (key: string, input: unknown) => asPlayer(islands.goHome, key, input);
export const visit = async (key: string, input: unknown) =>
  asPlayer(islands.visitIsland, key, input);
export const leaveSky = async (key: string, input: unknown) =>
  asPlayer(islands.leaveSky, key, input);
export const invite = async (key: string, input: unknown) =>
  asPlayer(islands.invitePlayer, key, input);
export const uninvite = async (key: string, input: unknown) =>
  asPlayer(islands.cancelInvitation, key, input);
export const accept = async (key: string, input: unknown) =>
  asPlayer(islands.acceptInvitation, key, input);
export const decline = async (key: string, input: unknown) =>
  asPlayer(islands.declineInvitation, key, input);
export const leave = async (key: string, input: unknown) =>
  asPlayer(islands.leaveIsland, key, input);
export const kick = async (key: string, input: unknown) => asPlayer(islands.kickMember, key, input);
export const setRole = async (key: string, input: unknown) => asPlayer(islands.setRole, key, input);
export const handOver = async (key: string, input: unknown) =>
  asPlayer(islands.handOver, key, input);
export const ban = async (key: string, input: unknown) => asPlayer(islands.banPlayer, key, input);
export const unban = async (key: string, input: unknown) =>
  asPlayer(islands.unbanPlayer, key, input);
export const configure = async (key: string, input: unknown) =>
  asPlayer(islands.changeSettings, key, input);
export const setBorder = async (key: string, input: unknown) =>
  asPlayer(islands.setBorder, key, input);
export const showQuests = async (key: string, input: unknown) =>
  asPlayer(setQuestsShown, key, input);
export const erase = async (key: string, input: unknown) =>
  asPlayer(islands.deleteIsland, key, input);

export const claimQuest = async (key: string, input: unknown) => asPlayer(claimQuests, key, input);

export const rescan = async (key: string, input: unknown) => asPlayer(requestScan, key, input);
export const open = async (key: string, input: unknown) => asPlayer(openSite, key, input);
export const reopen = async (key: string, input: unknown) => asPlayer(reopenSite, key, input);
export const validate = async (key: string, input: unknown) => asPlayer(askValidation, key, input);
export const cancel = async (key: string, input: unknown) => asPlayer(cancelSite, key, input);
