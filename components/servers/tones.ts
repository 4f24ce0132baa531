import { isInContact } from "@/lib/link/servers/contacts";
import type { ServerRow } from "@/lib/link/servers/overview";
import type { ConfigStanding } from "@/lib/link/servers/rules";
import type { Tone } from "./state";

export const STANDING_TONES: Record<ConfigStanding, Tone> = {
  applied: "good",
  behind: "waiting",
  waiting: "waiting",
  edited: "warning",
  refused: "bad",
  failed: "bad",
  unknown: "off",
};

export function linkOf({ revokedAt, contact }: ServerRow, now: Date) {
  if (revokedAt) return ["revoked", "off"] as const;
  if (!contact) return ["never", "waiting"] as const;
  if (!isInContact(contact.seenAt, now)) return ["silent", "bad"] as const;
  return contact.status.trouble ? (["troubled", "bad"] as const) : (["connected", "good"] as const);
}
