"use server";

import { refresh } from "next/cache";
import { requireAccount } from "@/lib/auth/adapter/viewer";
import { accountActor } from "@/lib/auth/sessions";
import { attempt, formText } from "@/lib/base/attempt";
import { switchModule } from "@/lib/extension/switches";
import { currentSite } from "@/lib/site/site";

/** The command checks that the account is an admin's. */
export async function setModule(_: unknown, form: FormData) {
  return attempt(async () => {
    const actor = accountActor(await requireAccount());
    await switchModule(currentSite(), actor, formText(form, "id"), formText(form, "to") === "on");
    refresh();
  });
}
