import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { liveCatalog } from "@/lib/content/config/versions";
import type { Player } from "@/lib/core/players/queries";
import { mayBrowse } from "@/lib/core/players/visibility";
import type { Role } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { currentSite } from "@/lib/platform/site/site";
import { ANY_PLAYER, DRAFT_HEADER, openDrafts } from "../page-drafts";
import { receiveViewer, type StaffAccount, type Viewer } from "../sessions";
import { sessionToken } from "./next-auth";

/** Undefined unless this page is being rendered for the cache. */
export const currentDraft = cache(async () =>
  openDrafts.get((await headers()).get(DRAFT_HEADER) ?? ""),
);

export const currentViewer = cache(async (): Promise<Viewer | null> => {
  const draft = await currentDraft();
  if (!draft) {
    const token = await sessionToken();
    return token ? receiveViewer(currentSite(), token) : null;
  }
  if (draft.viewer !== ANY_PLAYER) return draft.viewer;
  draft.needsViewer = true;
  return null;
});

const isForAnyPlayer = async () => (await currentDraft())?.viewer === ANY_PLAYER;

/** What a page may know about its viewer, and still be shared by all signed-in players. */
export const currentAudience = cache(async () => {
  if (await isForAnyPlayer()) return { isPlayer: true, isFrozen: false, account: null };
  const { player, account = null } = (await currentViewer()) ?? {};
  return { isPlayer: Boolean(player), isFrozen: player?.frozen === true, account };
});

// Guards for pages. They redirect the visitor, or show the 404 page.

export async function viewerOrSignIn(): Promise<Viewer> {
  return (await currentViewer()) ?? redirect("/login");
}

/** An account with no character is sent to /account, where it can attach one. */
export async function playerOrSignIn(): Promise<Player> {
  return (await viewerOrSignIn()).player ?? redirect("/account");
}

/** For the pages that are public unless `web.public` is off. */
export async function visitorOrSignIn(): Promise<Viewer | null> {
  const viewer = await currentViewer();
  return mayBrowse(await liveCatalog(currentSite().db), viewer) ? viewer : redirect("/login");
}

/** `visitorOrSignIn`, for a page that all signed-in players share. */
export async function audienceOrSignIn() {
  if (!(await isForAnyPlayer())) await visitorOrSignIn();
  return currentAudience();
}

export async function staffOrNotFound(role: Role): Promise<StaffAccount> {
  const { account } = await viewerOrSignIn();
  if (!account || (role === "admin" && account.role !== "admin")) notFound();
  return account;
}

// Guards for server actions. They throw a refusal.

export async function requireViewer(): Promise<Viewer> {
  const viewer = await currentViewer();
  if (!viewer) throw new Refusal("unauthenticated", "Sign in first.");
  return viewer;
}

export async function requireOwnPlayer(): Promise<Player> {
  const { player } = await requireViewer();
  if (!player) throw new Refusal("forbidden", "This account has no character.");
  return player;
}

export async function requireAccount(): Promise<StaffAccount> {
  const { account } = await requireViewer();
  if (!account) throw new Refusal("forbidden", "This is for staff.");
  return account;
}
