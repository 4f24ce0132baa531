"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { asStaff } from "@/components/shell/run-command";
import { revokeAccount } from "@/lib/core/auth/accounts";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { cancelInvitation, invite } from "@/lib/core/auth/invitations";
import { accountActor } from "@/lib/core/auth/sessions";
import { setRight } from "@/lib/core/auth/set-right";
import { RIGHTS, ROLES, type Actor } from "@/lib/platform/base/actor";
import { attempt, formText } from "@/lib/platform/base/attempt";
import { parseInput } from "@/lib/platform/base/parse-input";
import { currentSite } from "@/lib/platform/site/site";

const inviteeSchema = z.object({
  name: z.string().trim(),
  role: z.enum(ROLES),
  rights: z.array(z.enum(RIGHTS)),
});

const idOf = (form: FormData) => parseInput(z.uuid(), formText(form, "id"));

/** The commands check that the account is an admin's. */
function asAccount<T>(command: (actor: Actor) => Promise<T>) {
  return attempt(async () => {
    const result = await command(accountActor(await requireAccount()));
    refresh();
    return result;
  });
}

export async function inviteMember(_: unknown, form: FormData) {
  const given = { ...Object.fromEntries(form), rights: form.getAll("rights") };
  return asAccount((actor) => invite(currentSite(), actor, parseInput(inviteeSchema, given)));
}

export const switchRight = async (key: string, input: unknown) => asStaff(setRight, key, input);

export async function revokeMember(_: unknown, form: FormData) {
  return asAccount((actor) => revokeAccount(currentSite(), actor, idOf(form)));
}

export async function withdrawInvitation(_: unknown, form: FormData) {
  return asAccount((actor) => cancelInvitation(currentSite(), actor, idOf(form)));
}
