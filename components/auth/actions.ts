"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { isMirror } from "@/components/shell/page-context";
import { signIn } from "@/lib/core/auth/adapter/next-auth";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { attachWithCode } from "@/lib/core/auth/code-sign-in";
import { attachCharacter } from "@/lib/core/auth/login-links";
import { requestSignIn } from "@/lib/link/game-commands/request-sign-in";
import { attempt, formText, type Attempt } from "@/lib/platform/base/attempt";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/platform/site/site";
import { welcomePlayer } from "./welcome-player";

async function enter(destination: string, work: () => Promise<void>): Promise<Attempt> {
  const result = await attempt(async () => {
    await work();
    await welcomePlayer();
  });
  return result.ok ? redirect(destination) : result;
}

const proof = (form: FormData, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, formText(form, name)]));

const visitorAddress = async () => (await headers()).get(CLIENT_ADDRESS_HEADER) ?? "";

const playerHome = async () => ((await isMirror()) ? "/binder" : "/vault");

export async function signInByLink(_: unknown, form: FormData) {
  return enter(await playerHome(), () => signIn("link", proof(form, "token")));
}

/** Signs in with a short code, or attaches its character to the staff account that is signed in. */
export async function enterCode(_: unknown, form: FormData) {
  const code = formText(form, "code");
  if (!form.has("attach")) return enter(await playerHome(), () => signIn("code", { code }));
  return enter("/account", async () =>
    attachWithCode(currentSite(), await requireAccount(), {
      code,
      address: await visitorAddress(),
    }),
  );
}

export async function askForLink(_: unknown, form: FormData) {
  return attempt(async () => {
    await requestSignIn(currentSite(), await visitorAddress(), formText(form, "player"));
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
