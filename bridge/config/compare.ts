import { decodeText } from "@/lib/content/config/encodings";
import { fillSecrets, hasPlaceholders, secretsIn } from "@/lib/contracts/protocol/config-secrets";
import {
  MAX_SYNCED_FILE_BYTES,
  type ConfigRelease,
  type HandEdit,
} from "@/lib/contracts/protocol/config-sync";
import { digestOf } from "@/lib/contracts/protocol/push-signature";

/** A change to one file. `before` or `after` is null if the file does not exist at that point. */
export interface Change {
  name: string;
  before: Buffer | null;
  after: Buffer | null;
}

export const digestOrNull = (bytes: Buffer | null): string | null => bytes && digestOf(bytes);

/**
 * The text that the release wants in a file. Placeholders for secrets are filled in from the file
 * that is on disk.
 */
function wantedText(release: ConfigRelease, name: string, onDisk: Buffer | null) {
  const text = release.files.find((file) => file.name === name)?.text;
  return text && onDisk && hasPlaceholders(text)
    ? fillSecrets(text, secretsIn(decodeText(onDisk)))
    : text;
}

/**
 * Compares a release with the allowed files on disk. A file is a hand edit if it matches neither
 * what the bridge last wrote nor the release. A missing file is not a hand edit, because writing it
 * again loses nothing.
 */
export function compare(
  release: ConfigRelease,
  onDisk: ReadonlyMap<string, Buffer | null>,
  written: Readonly<Record<string, string>>,
) {
  const changes: Change[] = [];
  const edits: HandEdit[] = [];
  const digests: Record<string, string> = {};
  for (const [name, before] of onDisk) {
    const wanted = wantedText(release, name, before);
    // The same text in another encoding is left as it is.
    const isSame = before && decodeText(before) === wanted;
    const after = isSame ? before : wanted === undefined ? null : Buffer.from(wanted);
    if (after) digests[name] = digestOf(after);
    const digest = digestOrNull(before);
    if (digest === (digests[name] ?? null)) continue;
    changes.push({ name, before, after });
    if (!before || !digest || digest === written[name]) continue;
    const content = before.length > MAX_SYNCED_FILE_BYTES ? null : before.toString("base64");
    edits.push({ name, digest, content });
  }
  const mayReplace = ({ name, digest }: HandEdit) =>
    release.overwrite.some((mark) => mark.name === name && mark.digest === digest);
  return {
    changes,
    digests,
    edits,
    isHeldBack: !edits.every(mayReplace),
    skipped: release.files.map(({ name }) => name).filter((name) => !onDisk.has(name)),
  };
}
