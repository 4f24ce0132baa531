"use server";

import { claimMilestones } from "@/lib/modules/skyblock/milestones/claim";
import { asPlayer } from "@/module-kit/pages";

export const reap = async (key: string, input: unknown) => asPlayer(claimMilestones, key, input);
