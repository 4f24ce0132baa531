import { Refusal } from "./refusal";

export const ROLES = ["staff", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** What admins may always do, and staff members only if an admin has chosen so. */
export const RIGHTS = ["grant", "take", "reverse"] as const;
export type Right = (typeof RIGHTS)[number];

/** Who asks for a command. The operator is whoever runs the CLI on the site's machine. */
export type Actor =
  | { kind: "operator" }
  | { kind: "server"; id: number }
  | { kind: "player"; id: string }
  | { kind: "account"; id: string; role: Role };

export const OPERATOR: Actor = { kind: "operator" };

/** How logs and idempotency keys name an actor. */
export const actorRef = (actor: Actor): string =>
  actor.kind === "operator" ? "operator" : `${actor.kind}:${actor.id}`;

export const isAdmin = (actor: Actor): boolean =>
  actor.kind === "operator" || (actor.kind === "account" && actor.role === "admin");

export function requireAdmin(actor: Actor): void {
  if (!isAdmin(actor)) throw new Refusal("forbidden", "Only an admin may do this.");
}

/** A game server acts for its players; a player acts for nobody else. */
export function requireActsFor(actor: Actor, playerUuid: string): void {
  const isThatPlayer = actor.kind === "player" && actor.id === playerUuid;
  if (!isThatPlayer && actor.kind !== "server") {
    throw new Refusal("forbidden", "Only this player or a game server may do this.");
  }
}

/**
 * Requires an account with at least `role`. The operator and game servers always pass, so that a
 * plugin can offer moderation as in-game commands.
 */
export function requireModerator(actor: Actor, role: Role): void {
  if (actor.kind === "server" || isAdmin(actor)) return;
  if (actor.kind === "account" && role === "staff") return;
  throw new Refusal("forbidden", `Only ${role === "staff" ? "staff" : "an admin"} may do this.`);
}
