"use server";

import { asPlayer } from "@/components/shell/run-command";
import { markRewardsSeen } from "@/lib/core/progression/earned";
import { wearTitle } from "@/lib/core/progression/titles";
import { setPrivacy, setShowcase } from "@/lib/features/profiles/preferences";

export const noteRewardsShown = async (key: string, input: unknown) =>
  asPlayer(markRewardsSeen, key, input);
export const chooseTitle = async (key: string, input: unknown) => asPlayer(wearTitle, key, input);
export const chooseShowcase = async (key: string, input: unknown) =>
  asPlayer(setShowcase, key, input);
export const choosePrivacy = async (key: string, input: unknown) =>
  asPlayer(setPrivacy, key, input);
