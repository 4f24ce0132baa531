import { acceptInvitation, invite } from "@/lib/core/auth/invitations";
import { createLoginLink } from "@/lib/core/auth/login-links";
import { accountActor, findViewer } from "@/lib/core/auth/sessions";
import { OPERATOR } from "@/lib/platform/base/actor";

export const PASSWORD = "correct horse battery";

export const tokenOf = (url) => url.split("/").at(-1);

export const loginToken = async (world, player) =>
  tokenOf((await createLoginLink(world, world.server, player)).url);

export const accept = (world, url, form = {}) =>
  acceptInvitation(world, { token: tokenOf(url), name: "", password: PASSWORD, ...form });

/** A staff member or admin, invited by the operator and signed in. */
export async function addMember(world, name, role, rights = []) {
  const session = await accept(world, await invite(world, OPERATOR, { name, role, rights }));
  const { account } = await findViewer(world, session);
  return { ...account, session, actor: accountActor(account) };
}
