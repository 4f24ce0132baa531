"use server";

import { refresh } from "next/cache";
import { getTranslations } from "next-intl/server";
import * as commands from "@/lib/modules/durability/server-commands";
import { accountActor, attempt, currentSite, requireAccount } from "@/module-kit/pages";
import { formText, parseInput } from "@/module-kit/shared";
import {
  requireAdmin,
  requireModule,
  serverIdField,
  type Actor,
  type Site,
} from "@/module-kit/site";

function onServer(
  form: FormData,
  command: (site: Site, actor: Actor, id: number) => Promise<void>,
) {
  return attempt(async () => {
    const site = currentSite();
    requireModule(site.db, "durability");
    const actor = accountActor(await requireAccount());
    requireAdmin(actor);
    refresh();
    await command(site, actor, parseInput(serverIdField, formText(form, "id")));
  });
}

export async function adoptEdit(_: unknown, form: FormData) {
  const t = await getTranslations("durability.servers");
  const noteFor = (server: string) => t("adoptedNote", { server });
  const seen = formText(form, "seen");
  return onServer(form, (site, actor, id) =>
    commands.resolveHandEdit(site, actor, { id, seen, noteFor }),
  );
}

export async function overwriteEdit(_: unknown, form: FormData) {
  const seen = formText(form, "seen");
  return onServer(form, (site, actor, id) => commands.resolveHandEdit(site, actor, { id, seen }));
}

export async function sendRulesAgain(_: unknown, form: FormData) {
  return onServer(form, commands.sendRulesAgain);
}

export async function forgetItems(_: unknown, form: FormData) {
  return onServer(form, commands.forgetItems);
}
