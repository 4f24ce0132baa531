"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { z } from "zod";
import { sendTestDrop } from "@/lib/admin/moderation/test-drop";
import { adoptEdits, SIDES } from "@/lib/admin/publishing/adopt-edits";
import { requireAccount, requireOwnPlayer } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { retryConfig, resolveEdits } from "@/lib/link/servers/edits";
import * as manage from "@/lib/link/servers/manage";
import { serverIdField } from "@/lib/link/servers/rules";
import type { Actor } from "@/lib/platform/base/actor";
import { attempt } from "@/lib/platform/base/attempt";
import { parseInput } from "@/lib/platform/base/parse-input";
import { currentSite, type Site } from "@/lib/platform/site/site";

const oneServer = z.object({ id: serverIdField });
const choice = oneServer.extend({ seen: z.string() });

/** The commands check that the account is an admin's. */
function asAccount<Schema extends z.ZodType, T>(
  schema: Schema,
  input: unknown,
  command: (site: Site, actor: Actor, input: z.output<Schema>) => Promise<T>,
) {
  return attempt(async () => {
    const actor = accountActor(await requireAccount());
    refresh();
    return command(currentSite(), actor, parseInput(schema, input));
  });
}

const withTime = <T>(site: Site, made: T) => ({ ...made, madeAtMs: site.now().getTime() });

export async function addServer(_: string, input: { name: string }) {
  return asAccount(z.object({ name: z.string() }), input, async (site, actor, { name }) =>
    withTime(site, await manage.addServer(site, actor, name)),
  );
}

export async function replaceKey(_: string, input: { id: number }) {
  return asAccount(oneServer, input, async (site, actor, { id }) =>
    withTime(site, await manage.replaceKey(site, actor, id)),
  );
}

export async function revokeKey(_: string, input: { id: number }) {
  return asAccount(oneServer, input, (site, actor, { id }) => manage.revokeKey(site, actor, id));
}

export async function removeServer(_: string, input: { id: number }) {
  return asAccount(oneServer, input, (site, actor, { id }) => manage.removeServer(site, actor, id));
}

export async function setPushAddress(_: string, input: { id: number; address: string }) {
  return asAccount(oneServer.extend({ address: z.string() }), input, (site, actor, given) =>
    manage.setPushAddress(site, actor, given.id, given.address),
  );
}

export async function tryConfigAgain(_: string, input: { id: number }) {
  return asAccount(oneServer, input, (site, actor, { id }) => retryConfig(site, actor, id));
}

export async function overwriteEdits(_: unknown, form: FormData) {
  const result = await asAccount(choice, Object.fromEntries(form), resolveEdits);
  return result.ok ? redirect("/admin/servers") : result;
}

export async function adoptServerEdits(_: unknown, form: FormData) {
  const t = await getTranslations("servers.edits");
  const schema = choice.extend({ version: z.coerce.number(), side: z.enum(SIDES).optional() });
  const result = await asAccount(schema, Object.fromEntries(form), (site, actor, given) =>
    adoptEdits(site, actor, { ...given, noteFor: (name) => t("note", { name }) }),
  );
  return result.ok ? redirect("/admin/servers") : result;
}

export async function sendOwnTestDrop(idempotencyKey: string) {
  const reason = (await getTranslations("servers.checklist.drop"))("reason");
  return asAccount(z.undefined(), undefined, async (site, actor) => {
    const { uuid } = await requireOwnPlayer();
    return sendTestDrop(site, { actor, idempotencyKey }, uuid, { reason });
  });
}
