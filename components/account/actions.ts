"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { asPlayer } from "@/components/shell/run-command";
import { signIn, signOut } from "@/lib/core/auth/adapter/next-auth";
import { requireAccount, requireViewer } from "@/lib/core/auth/adapter/viewer";
import { detachCharacter } from "@/lib/core/auth/login-links";
import { signOutEverywhere } from "@/lib/core/auth/sessions";
import { setGamePreferences } from "@/lib/features/profiles/preferences";
import { attempt, formText } from "@/lib/platform/base/attempt";
import { currentSite } from "@/lib/platform/site/site";

export async function leave(_: unknown, form: FormData) {
  const result = await attempt(async () => {
    if (form.has("everywhere")) await signOutEverywhere(currentSite(), await requireViewer());
    await signOut();
  });
  return result.ok ? redirect("/") : result;
}

export async function changeOwnPassword(_: unknown, form: FormData) {
  return attempt(async () => {
    const { name } = await requireAccount();
    const passwords = {
      password: formText(form, "password"),
      newPassword: formText(form, "newPassword"),
    };
    await signIn("new-password", { name, ...passwords });
  });
}

export async function detachOwnCharacter() {
  return attempt(async () => {
    await detachCharacter(currentSite(), await requireAccount());
    refresh();
  });
}

export const chooseGamePreferences = async (key: string, input: unknown) =>
  asPlayer(setGamePreferences, key, input);
