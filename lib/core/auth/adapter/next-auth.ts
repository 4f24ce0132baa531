import { cookies } from "next/headers";
import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { logFailure } from "@/lib/platform/base/log";
import { parseInput } from "@/lib/platform/base/parse-input";
import { isRefusal, type Refusal } from "@/lib/platform/base/refusal";
import { CLIENT_ADDRESS_HEADER, currentSite, type Site } from "@/lib/platform/site/site";
import { signInWithCode } from "../code-sign-in";
import { DEMO_ROLES, signInToDemo } from "../demo-sign-in";
import { acceptInvitation } from "../invitations";
import { signInWithLink } from "../login-links";
import { changePassword, signInWithPassword } from "../password-sign-in";
import { endSession, SESSION_MS } from "../sessions";
import { sessionCookie, tokenInCookie } from "./session-cookie";

const field = z.string().max(1000).default("");
const credentialsSchema = z.object({
  token: field,
  code: field,
  name: field,
  password: field,
  newPassword: field,
  role: z.enum(DEMO_ROLES).default("player"),
});

type Proof = z.output<typeof credentialsSchema> & { address: string };

/** The ways to sign in. Each checks its credentials and returns the token of a new session. */
const WAYS_IN = {
  link: (site, { token }) => signInWithLink(site, token),
  code: signInWithCode,
  password: signInWithPassword,
  "new-password": (site, proof) => changePassword(site, proof, proof.newPassword),
  invitation: acceptInvitation,
  demo: (site, { role }) => signInToDemo(site, role),
} satisfies Record<string, (site: Site, proof: Proof) => Promise<string>>;

/** Carries a refusal through next-auth, which hides any error that is not a `CredentialsSignin`. */
class RefusedSignIn extends CredentialsSignin {
  constructor(readonly refusal: Refusal) {
    super();
  }
}

const providers = Object.entries(WAYS_IN).map(([id, enter]) =>
  Credentials({
    id,
    async authorize(credentials, request) {
      try {
        const address = request.headers.get(CLIENT_ADDRESS_HEADER) ?? "";
        const proof = { ...parseInput(credentialsSchema, credentials), address };
        return { id: await enter(currentSite(), proof) };
      } catch (error) {
        throw isRefusal(error) ? new RefusedSignIn(error) : error;
      }
    },
  }),
);

// next-auth's REST routes are not mounted: signing in and out are server actions.
const nextAuth = NextAuth((): NextAuthConfig => {
  const site = currentSite();
  const { name, secure } = sessionCookie(site);
  return {
    providers,
    secret: site.secrets.session,
    trustHost: true,
    useSecureCookies: secure,
    cookies: { sessionToken: { name } },
    session: { strategy: "jwt", maxAge: SESSION_MS / 1000 },
    logger: {
      error: (error) => error instanceof RefusedSignIn || logFailure("signing in", error),
    },
  };
});

export async function sessionToken(): Promise<string | undefined> {
  const site = currentSite();
  // Read the cookie store and not the request's header, to see a cookie that an action just set.
  return tokenInCookie(site, (await cookies()).get(sessionCookie(site).name)?.value);
}

/** Sets the session cookie, or throws the refusal. The browser's earlier session ends. */
export async function signIn(way: keyof typeof WAYS_IN, proof: Record<string, string>) {
  const earlier = await sessionToken();
  try {
    await nextAuth.signIn(way, { ...proof, redirect: false, redirectTo: "/" });
  } catch (error) {
    throw error instanceof RefusedSignIn ? error.refusal : error;
  }
  if (earlier) await endSession(currentSite(), earlier);
}

export async function signOut(): Promise<void> {
  const token = await sessionToken();
  if (token) await endSession(currentSite(), token);
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}
