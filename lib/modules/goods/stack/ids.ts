const ID = /^(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+$/;
const MAX_ID_LENGTH = 200;

/** Drops the prefix that the game assumes when an id has none, or only a colon. */
export const shortId = (id: string): string => id.replace(/^(!?)(?:minecraft)?:(?=[^:]*$)/, "$1");

/** The short form of an id, or undefined if the game would not take it for one. */
export function readId(tag: unknown): string | undefined {
  const id = typeof tag === "string" && tag.length <= MAX_ID_LENGTH ? shortId(tag) : "";
  return ID.test(id) ? id : undefined;
}

export const fullId = (id: string): string => (id.includes(":") ? id : `minecraft:${id}`);
