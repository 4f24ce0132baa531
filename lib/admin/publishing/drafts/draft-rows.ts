import { storedDraft } from "@/lib/content/config/draft";
import type { configDrafts } from "@/lib/content/config/tables";
import { fillSecrets, hideSecrets } from "@/lib/contracts/protocol/config-secrets";
import { openSecrets } from "@/lib/link/servers/secrets";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { seal } from "@/lib/platform/base/sealing";

// A draft may hold a plugin's config.yml, with the password of its database. As for a published
// version, that password must be in no table and no backup in clear text.

export type DraftRow = typeof configDrafts.$inferSelect;

type Content = Pick<DraftRow, "text" | "secrets" | "files">;

export const NO_CONTENT: Content = { text: null, secrets: null, files: [] };

function parseDraft(text: string) {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal("invalid_input", "The draft's text is not JSON.");
  }
  return parseInput(storedDraft, json);
}

export function contentOf(text: string | null): Content {
  if (text === null) return NO_CONTENT;
  const draft = parseDraft(text);
  const config = draft.changes.find(({ name }) => name === "config");
  const hidden = hideSecrets(config?.after ?? "");
  if (config) [config.before, config.after] = [hideSecrets(config.before).text, hidden.text];
  return {
    text: JSON.stringify(draft),
    secrets: Object.keys(hidden.secrets).length > 0 ? seal(JSON.stringify(hidden.secrets)) : null,
    files: draft.changes.map(({ name }) => name),
  };
}

/** If the key that sealed the passwords is gone, their placeholders stay. */
export function textWithSecrets({ text, secrets }: Content): string | null {
  if (text === null || secrets === null) return text;
  const draft = parseDraft(text);
  const config = draft.changes.find(({ name }) => name === "config");
  if (config) config.after = fillSecrets(config.after, openSecrets(secrets) ?? {});
  return JSON.stringify(draft);
}
