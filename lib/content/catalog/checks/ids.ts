import { resolveItem, VANILLA, type IdType } from "@/lib/contracts/minecraft/ids/resolve-item";
import { MOB_TAGS, VANILLA_ITEM_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
import { VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
import { at, error, warning, type Finding, type Place, type Remark } from "../finding";
import { customTagOf, type ConfigScope } from "../tags";

export interface IdField {
  type: IdType;
  /** True if the field is a filter, which accepts tags. Other fields must name a single thing. */
  matches?: boolean;
  /** True if an unknown id with no namespace may be ItemsAdder content, and needs no warning. */
  isOpen?: boolean;
}

function* tagNames(scope: ConfigScope, type: IdType) {
  for (const [id, tag] of scope.tags) if (tag.type === type) yield id.replace(/^.*:/, "#");
  for (const name of VANILLA[type].tags) yield `#${name}`;
}

function judgeTag(
  id: string,
  written: string,
  type: IdType,
  scope: ConfigScope,
): Remark | undefined {
  const custom = scope.tags.get(id);
  if (custom) {
    if (custom.type === type) return undefined;
    return error("wrong_tag_type", { tag: written, type: custom.type, wanted: type });
  }
  const [namespace, name = ""] = id.split(":");
  const isVanilla = namespace === "minecraft";
  if (isVanilla && VANILLA[type].tags.has(name)) {
    const hasNoMob = type === "ENTITY" && !MOB_TAGS.has(name);
    return hasNoMob ? warning("unknown_tag.members", { tag: written }) : undefined;
  }
  const near = { word: `#${name}`, among: { [Symbol.iterator]: () => tagNames(scope, type) } };
  if (!isVanilla) return error("unknown_tag.custom", { tag: written }, near);
  return warning("unknown_tag.vanilla", { tag: written }, near);
}

const EXAMPLES_SHOWN = 3;

/** For a tag where a single thing is needed. It names a few of the tag's members, if it can. */
function refuseTag(id: string, written: string, type: IdType): Remark {
  const name = id.replace(/^minecraft:/, "");
  const members = type === "ENTITY" ? MOB_TAGS.get(name) : VANILLA_ITEM_TAGS.membersOf(name);
  const examples = members?.slice(0, EXAMPLES_SHOWN).join(", ") ?? "none";
  return error(`tag_not_allowed.${type === "ENTITY" ? "mob" : "item"}`, { tag: written, examples });
}

function judgeUnknown(id: string, written: string, field: IdField, scope: ConfigScope) {
  const { type } = field;
  const word = id.replace(/^minecraft:/, "");
  const tag = `#${word}`;
  const isTag =
    VANILLA[type].tags.has(word) || scope.tags.get(customTagOf(tag, scope) ?? "")?.type === type;
  if (field.matches && isTag) {
    return warning("tag_without_hash", { written, tag });
  }
  if (type === "ENTITY") return warning("unknown_mob", { mob: id }, { word, among: VANILLA_MOBS });
  if ((field.isOpen && word === id) || type === "RECIPE") return undefined;
  if (type === "ITEM" && VANILLA.BLOCK.ids.has(word)) {
    return warning("unknown_item.block", { written });
  }
  return warning("unknown_item.unlisted", { written }, { word, among: VANILLA[type].ids });
}

function judgeId(written: string, field: IdField, scope: ConfigScope): Remark | undefined {
  const { type } = field;
  const found = resolveItem(written, { ...scope, type });
  switch (found.kind) {
    case "invalid":
      if (found.id.startsWith("mmoitems:") && type === "ITEM") {
        return error("invalid_item_id.mmoitems", { written });
      }
      return error(`invalid_item_id.${type === "ENTITY" ? "mob" : "item"}`, { written });
    case "tag":
      if (field.matches) return judgeTag(found.id, written, type, scope);
      return refuseTag(found.id, written, type);
    case "ambiguous":
      return warning("ambiguous_item.namespaces", { written, choices: found.choices.join(", ") });
    case "itemsadder": {
      const name = written.trim().toLowerCase();
      if (!VANILLA[type].ids.has(name)) return undefined;
      return warning("ambiguous_item.vanilla", { written, custom: found.id, name });
    }
    case "unknown":
      return judgeUnknown(found.id, written, field, scope);
    default:
      return undefined;
  }
}

export function checkId(
  written: string,
  field: IdField,
  scope: ConfigScope,
  place: Place,
): Finding[] {
  // Plugins' configs write an empty text to mean "none", so it is not an invalid id.
  const remark = written.trim() === "" ? undefined : judgeId(written, field, scope);
  if (!remark) return [];
  const restsOnTags = /^(unknown_tag|wrong_tag_type)/.test(remark.key);
  const name = written.replace(/^#(.*:)?/, "");
  const needs: Place[] = [
    ["config", "tags", name, "type"],
    ["config", "info"],
  ];
  return [at(place, remark, restsOnTags ? needs : [])];
}
