/** Any 128 bits, with or without dashes: Bedrock players' UUIDs have no version or variant. */
export const UUID_PATTERN =
  /^([0-9a-fA-F]{8})-?([0-9a-fA-F]{4})-?([0-9a-fA-F]{4})-?([0-9a-fA-F]{4})-?([0-9a-fA-F]{12})$/;

/** The names that a vanilla server accepts. Not all are safe in commands: see `isSafeInCommand`. */
export const PLAYER_NAME_PATTERN = /^[\x21-\x7e]{1,16}$/;

/** Replaces spaces and accents with "_". Bedrock names may have them, but the site's may not. */
export const siteName = (name: string): string => name.replace(/[^\x21-\x7e]/gu, "_");

export const canonicalUuid = (uuid: string): string =>
  uuid.replace(UUID_PATTERN, "$1-$2-$3-$4-$5").toLowerCase();

/** Version 3 UUIDs are derived from the name, which anyone can take on an offline-mode server. */
export const isOfflineUuid = (uuid: string): boolean => canonicalUuid(uuid)[14] === "3";

/**
 * A safe name is one word, optionally after the prefix that Floodgate gives Bedrock players. On an
 * offline-mode server `@a` and `*` are legal names, but in a command they mean everyone.
 */
export const isSafeInCommand = (name: string): boolean =>
  name.length <= 16 && /^[+*!~-]*[\w.][\w.+-]*$/.test(name);
