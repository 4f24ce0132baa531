"use server";

import { asStaff } from "@/components/shell/run-command";
import { sendAnnouncement, takeDownBanner } from "@/lib/admin/outreach/announcements";
import { startGiveaway, stopGiveaway } from "@/lib/admin/outreach/giveaways";
import { previewRecipients } from "@/lib/admin/outreach/recipients";

export const announce = async (key: string, input: unknown) =>
  asStaff(sendAnnouncement, key, input);
export const takeDown = async (key: string, input: unknown) => asStaff(takeDownBanner, key, input);

export const countPlayers = async (key: string, input: unknown) =>
  asStaff(previewRecipients, key, input);
export const startGift = async (key: string, input: unknown) => asStaff(startGiveaway, key, input);
export const stopGift = async (key: string, input: unknown) => asStaff(stopGiveaway, key, input);
