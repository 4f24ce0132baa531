"use server";

import { refresh } from "next/cache";
import { getLocale } from "next-intl/server";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { offWarning, switchModule } from "@/lib/core/module-api/switches";
import { attempt, formText } from "@/lib/platform/base/attempt";
import { currentSite } from "@/lib/platform/site/site";

/**
 * Turns a module on or off. If turning it off would interrupt something, such as a Bingo match, it
 * only returns a warning until the admin confirms. `offWarning` and `switchModule` check that the
 * account is an admin's.
 */
export async function setModule(_: unknown, form: FormData) {
  return attempt(async () => {
    const actor = accountActor(await requireAccount());
    const [id, isOn] = [formText(form, "id"), formText(form, "to") === "on"];
    const isSure = isOn || form.has("confirmed");
    const warning = isSure
      ? undefined
      : await offWarning(currentSite(), actor, id, await getLocale());
    if (warning) return { warning };
    await switchModule(currentSite(), actor, id, isOn);
    refresh();
    return { warning: null };
  });
}
