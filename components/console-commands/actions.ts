"use server";

import { asStaff } from "@/components/shell/run-command";
import { resendTitles } from "@/lib/core/progression/titles";

export const resend = async (key: string, input: unknown) => asStaff(resendTitles, key, input);
