"use server";

import { asStaff } from "@/components/shell/run-command";
import {
  removeWebhook,
  saveWebhook,
  switchDiscordKind,
  testWebhook,
} from "@/lib/admin/outreach/discord";

export const save = async (key: string, input: unknown) => asStaff(saveWebhook, key, input);
export const remove = async (key: string, input: unknown) => asStaff(removeWebhook, key, input);
export const sendTest = async (key: string, input: unknown) => asStaff(testWebhook, key, input);
export const switchKind = async (key: string, input: unknown) =>
  asStaff(switchDiscordKind, key, input);
