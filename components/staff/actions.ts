"use server";

import { z } from "zod";
import { asStaff } from "@/components/shell/run-command";
import * as decisions from "@/lib/admin/moderation/decide-deliveries";
import * as notes from "@/lib/admin/moderation/notes";
import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import {
  freezePlayer,
  grantWithReason,
  takeDownAuction,
  takeDownListing,
} from "@/lib/admin/moderation/staff-actions";
import { uuidField } from "@/lib/contracts/protocol/fields";
import type { Command, PlayerCommand } from "@/lib/core/ledger/command";
import { parseInput } from "@/lib/platform/base/parse-input";

const onPlayer =
  <Answer>(command: PlayerCommand<Answer>): Command<Answer> =>
  (context, caller, input) =>
    command(context, caller, parseInput(z.object({ player: uuidField }), input).player, input);

export const takeDown = async (key: string, input: unknown) => asStaff(takeDownListing, key, input);
export const takeAuctionDown = async (key: string, input: unknown) =>
  asStaff(takeDownAuction, key, input);
export const reverse = async (key: string, input: unknown) => asStaff(reverseOperation, key, input);
export const freeze = async (key: string, input: unknown) =>
  asStaff(onPlayer(freezePlayer), key, input);
export const grant = async (key: string, input: unknown) =>
  asStaff(onPlayer(grantWithReason), key, input);
export const take = async (key: string, input: unknown) =>
  asStaff(onPlayer(removeAsset), key, input);
export const addNote = async (key: string, input: unknown) => asStaff(notes.addNote, key, input);
export const removeNote = async (key: string, input: unknown) =>
  asStaff(notes.removeNote, key, input);
export const decideDelivery = async (key: string, input: unknown) =>
  asStaff(decisions.decideDelivery, key, input);
export const decideDeposit = async (key: string, input: unknown) =>
  asStaff(decisions.decideDeposit, key, input);
