"use server";

import { refresh } from "next/cache";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import type { Actor } from "@/lib/platform/base/actor";
import { attempt } from "@/lib/platform/base/attempt";
import { currentSite, type Site } from "@/lib/platform/site/site";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { refreshNow } from "@/lib/tcg-plugin/mirror/refresh";
import {
  connectSource,
  previewMapping,
  saveMapping,
  surveySource,
} from "@/lib/tcg-plugin/mirror/wizard";

type Command<T> = (site: Site, actor: Actor, input: unknown) => Promise<T>;

/** The commands check that the account is an admin's, and parse their input. */
const ask = <T>(command: Command<T>, input?: unknown) =>
  attempt(async () => command(currentSite(), accountActor(await requireAccount()), input));

function change<T>(command: Command<T>, input?: unknown) {
  refresh();
  return ask(command, input);
}

export async function choose(_: string, mode: "own" | "mirror") {
  return change(chooseMode, mode);
}

export async function connect(_: string, source: Record<string, unknown>) {
  return change(connectSource, source);
}

export async function listTables() {
  return ask(surveySource);
}

export async function preview(_: string, mapping: unknown) {
  return ask(previewMapping, mapping);
}

export async function saveColumns(_: string, settings: unknown) {
  return change(saveMapping, settings);
}

export async function refreshMirrorNow() {
  return change(refreshNow);
}
