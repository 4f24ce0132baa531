"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { isMirror } from "@/components/shell/page-context";
import { signIn } from "@/lib/core/auth/adapter/next-auth";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { attachCharacter, peekLoginLink } from "@/lib/core/auth/login-links";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { requestSignIn } from "@/lib/link/game-commands/request-sign-in";
import { attempt, formText, type Attempt } from "@/lib/platform/base/attempt";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/platform/site/site";

async function enter(destination: string, work: () => Promise<void>): Promise<Attempt> {
  const result = await attempt(work);
  return result.ok ? redirect(destination) : result;
}

const proof = (form: FormData, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, formText(form, name)]));

export async function signInByLink(_: unknown, form: FormData) {
  return enter((await isMirror()) ? "/binder" : "/vault", async () => {
    const player = await peekLoginLink(currentSite(), formText(form, "token"));
    if (player) await greetPlayer(currentSite(), player.uuid);
    await signIn("link", proof(form, "token"));
  });
}

export async function askForLink(_: unknown, form: FormData) {
  return attempt(async () => {
    const address = (await headers()).get(CLIENT_ADDRESS_HEADER) ?? "";
    await requestSignIn(currentSite(), address, formText(form, "player"));
  });
}

export async function signInByPassword(_: unknown, form: FormData) {
  return enter("/", () => signIn("password", proof(form, "name", "password")));
}

export async function signInByInvitation(_: unknown, form: FormData) {
  const destination = form.has("owner") ? "/admin/servers" : "/account";
  return enter(destination, () => signIn("invitation", proof(form, "token", "name", "password")));
}

export async function signInToDemo(_: unknown, form: FormData) {
  const destination = { player: "/binder", admin: "/admin" }[formText(form, "role")];
  return enter(destination ?? "/", () => signIn("demo", proof(form, "role")));
}

export async function attachByLink(_: unknown, form: FormData) {
  return enter("/account", async () =>
    attachCharacter(currentSite(), await requireAccount(), formText(form, "token")),
  );
}
