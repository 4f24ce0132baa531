"use server";

import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { attempt } from "@/lib/platform/base/attempt";
import { currentSite } from "@/lib/platform/site/site";
import { saveItemMark, tryItemMark } from "@/lib/tcg-plugin/player-import/imported-items";

// The commands check that the account is an admin's.
const actor = async () => accountActor(await requireAccount());

export async function saveMark(input: unknown) {
  return attempt(async () => saveItemMark(currentSite().db, await actor(), input));
}

export async function tryMark(input: unknown) {
  return attempt(async () => tryItemMark(currentSite().db, await actor(), input));
}
