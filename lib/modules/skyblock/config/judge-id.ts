import { canonicalMob, checkId } from "@/module-kit/files";
import { fullId } from "../drops/ids";
import { error, warning, type Found } from "./remark";

export type IdType = "ITEM" | "BLOCK" | "ENTITY";

/** skyblock.yml knows only the game's own ids, and takes a mod's on trust. */
const NO_CUSTOM_IDS = { namespace: undefined, content: new Map(), tags: new Map() };

const PLAIN_ID = /^[a-z0-9_.-]{1,64}:[a-z0-9_./-]+$/;

const idOf = (written: string, type: IdType) =>
  fullId(type === "ENTITY" ? canonicalMob(written) : written);

export function judgeId(written: string, type: IdType): Found[1] {
  if (!PLAIN_ID.test(idOf(written, type))) return error("invalid_id", { written, type });
  return checkId(written, { type }, NO_CUSTOM_IDS, ["config"])[0];
}

/** The remarks on a list of ids. `judgeUse` is asked only about those that have no other fault. */
export function* remarksOnIds(
  path: Found[0],
  list: readonly string[],
  type: IdType,
  judgeUse: (written: string) => Found[1],
): Generator<Found> {
  const firsts = new Map<string, string>();
  for (const [at, written] of list.entries()) {
    const first = firsts.get(idOf(written, type));
    firsts.set(idOf(written, type), first ?? written);
    yield [
      [...path, at],
      first
        ? warning("listed_twice", { written, first })
        : (judgeId(written, type) ?? judgeUse(written)),
    ];
  }
}
