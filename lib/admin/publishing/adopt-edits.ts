import { GAME_FILES, type GameFile } from "@/lib/content/catalog/finding";
import { decodeText } from "@/lib/content/config/encodings";
import { renamesSince, requireVersion } from "@/lib/content/config/history";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { isClash, mergeFile, type Clash } from "@/lib/content/config/merge";
import { withDistinctNumbers } from "@/lib/content/config/merge-numbers";
import { findVersion } from "@/lib/content/config/versions";
import type { HandEdit } from "@/lib/contracts/protocol/config-sync";
import { resolveEdits, type OpenEdits } from "@/lib/link/servers/edits";
import { liveVersion } from "@/lib/link/servers/releases";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { withoutReplacedTranslations } from "./adopt-translations";
import { publishConfig } from "./publish-config";

/** Whose version is kept where the server and the site both changed the same lines. */
export const SIDES = ["server", "site"] as const;
export type Side = (typeof SIDES)[number];

interface EditedFile {
  name: string;
  before: string | undefined;
  /** Null if the file cannot be adopted: it is too large, is not text, or is not a config file. */
  after: string | null;
  clashes: Clash[];
}

/**
 * The edited text, converted to the line endings of `like` unless that is null. Without this, a
 * file whose editor changed every line ending would clash on every line.
 */
function textOf({ content }: HandEdit, like: string | null = ""): string | null {
  if (content === null) return null;
  const text = decodeText(Buffer.from(content, "base64"));
  if (text.includes("\0")) return null;
  return like === null ? text : text.replace(/\r?\n/g, like.includes("\r\n") ? "\r\n" : "\n");
}

const configFileNamed = (name: string): GameFile | undefined =>
  GAME_FILES.find((file) => `${file}.yml` === name);

/**
 * Merges a server's hand edits into the live config. `merged` has one result for each side that the
 * admin may prefer where the two clash.
 */
export async function planAdoption(db: Db, { base, edits, plugin }: OpenEdits) {
  const live = await requireVersion(db, (await liveVersion(db)).id);
  const edited = (base === null ? undefined : await findVersion(db, base)) ?? live;
  // A plugin's own config is adopted without merging. Its line endings are kept, and a file that
  // the plugin lacks is removed from the config.
  const kept = Object.entries(live.files).filter(
    ([file]) => !plugin?.missing.includes(`${file}.yml`),
  );
  const merged: Record<Side, ConfigTexts> = {
    server: Object.fromEntries(kept),
    site: Object.fromEntries(kept),
  };
  const renames = await renamesSince(db, edited.id, live.id);
  const files = edits.map((edit): EditedFile => {
    const file = configFileNamed(edit.name);
    const before = file && edited.files[file];
    const after = file ? textOf(edit, plugin ? null : before) : null;
    if (!file || after === null) return { name: edit.name, before, after, clashes: [] };
    const pieces = plugin
      ? [after]
      : mergeFile(file, edited.files, { [file]: after }, live.files, { theirs: renames });
    merged.server[file] = pieces.map((piece) => (isClash(piece) ? piece.mine : piece)).join("");
    merged.site[file] = pieces.map((piece) => (isClash(piece) ? piece.theirs : piece)).join("");
    return { name: edit.name, before, after, clashes: pieces.filter(isClash) };
  });
  for (const side of plugin ? [] : SIDES) {
    const onServer = {
      ...edited.files,
      cards: files.find(({ name }) => name === "cards.yml")?.after ?? edited.files.cards,
    };
    merged[side] = withDistinctNumbers(merged[side], onServer, live.files).files;
  }
  if (plugin) merged.server = merged.site = withoutReplacedTranslations(merged.server, live.files);
  return {
    live,
    files,
    merged,
    losesTranslations: merged.server.translations !== live.files.translations,
    isReadable: files.every(({ after }) => after !== null),
    hasClashes: files.some(({ clashes }) => clashes.length > 0),
  };
}

export type AdoptionPlan = Awaited<ReturnType<typeof planAdoption>>;

interface Adoption {
  id: number;
  seen: string;
  /** The version that was live when the admin previewed the merge. */
  version: number;
  /** Needed only where there are clashes. */
  side?: Side | undefined;
  noteFor: (server: string) => string;
}

/** Publishes a server's hand edits as a new version, which then goes to every server. */
export const adoptEdits = (context: Context, actor: Actor, adoption: Adoption) =>
  resolveEdits(context, actor, adoption, async (open) => {
    const { version, side, noteFor } = adoption;
    const plan = await planAdoption(context.db, open);
    if (!plan.isReadable) throw new Refusal("invalid_config", "An edited file cannot be read.");
    if (plan.live.id !== version) throw new Refusal("config_changed", "Another version is live.");
    if (plan.hasClashes && !side)
      throw new Refusal("config_conflict", "The same lines were changed on the site.");
    await publishConfig(context, actor, {
      files: plan.merged[side ?? "server"],
      note: noteFor(open.server),
      base: version,
    });
  });
