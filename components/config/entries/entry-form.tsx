import { useTranslations } from "next-intl";
import { unstyled } from "@/components/ui/markup";
import { cardSlots } from "@/lib/content/config/edit/cards";
import { isSection, textIn, valueAt, type Section } from "@/lib/content/config/edit/data";
import { entriesOf, fileOf } from "@/lib/content/config/edit/entry-list";
import { editableKeys } from "@/lib/content/config/field-shapes";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { goTo } from "../draft/sections";
import { BrokenYaml } from "../fields/broken-yaml";
import { entryName } from "../fields/choices";
import { childOf, type FieldNode } from "../fields/field-node";
import { useIdleFields } from "../fields/idle-fields";
import { SchemaFields } from "../fields/schema-field";
import { EntryActions } from "./entry-actions";
import { entryNode } from "./entry-node";
import { EntryPreview, isPictured } from "./entry-preview";
import { EventStatus } from "./event-status";
import { NewEntryButton } from "./new-entry";

/** The order of each form's fields. A key of the schema that is not listed here comes last. */
const ORDER: Record<EntryKind, string> = {
  groups:
    "name description event active package_drop_chance shop_price mobs environments backdrop icon art completion milestones",
  cards:
    "name group number rarity entity description secret art holo_art portrait material itemsadder",
  boosters:
    "name description cards guaranteed_rarity price money_price collections extra_cards art material itemsadder rarities sale show_sale_start drop_chance",
  objectives: "name period type amount collection world mobs reward",
  titles: "name collection percent holo",
};

/** The keys that an entry ignores, because of its other values. */
function ignoredKeys(kind: EntryKind, entry: Section): string[] {
  if (kind === "groups")
    return entry.event === true ? ["package_drop_chance", "shop_price", "art"] : ["active"];
  const type = textIn(valueAt(entry, ["type"])).toUpperCase();
  if (kind !== "objectives" || type === "KILL") return [];
  return ["mobs", "world", ...(type === "RECYCLE" || type === "TRADE" ? ["collection"] : [])];
}

function CardsOfGroup({ id }: { id: string }) {
  const t = useTranslations("editor");
  const count = cardSlots(useEditor().files).filter(({ group }) => group === id).length;
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {count > 0 && (
        <button type="button" className="button" onClick={() => goTo("cards", { group: id })}>
          {t("seeCards", { count })}
        </button>
      )}
      <NewEntryButton kind="cards" group={id} className={count === 0 ? "button-primary" : ""} />
    </div>
  );
}

function EntryFields({ node, keys }: { node: FieldNode; keys: string[] }) {
  const { shown, toggle } = useIdleFields(keys.map((key) => childOf(node, key)));
  return (
    <div className="grid grid-cols-1 gap-3">
      <SchemaFields node={node} keys={shown.map(({ place }) => String(place.at(-1)))} />
      {toggle}
    </div>
  );
}

export function EntryForm({ kind, id }: { kind: EntryKind; id: string }) {
  const { files } = useEditor();
  const entry = entriesOf(files, kind).read(id);
  const node = entryNode(kind, id);
  const name = unstyled(entryName(files, kind, id));
  const known = editableKeys(node.shape);
  const order = ORDER[kind].split(" ");
  const isShown = (key: string) =>
    known.includes(key) &&
    isSection(entry) &&
    (key in entry || !ignoredKeys(kind, entry).includes(key)) &&
    !(kind === "cards" && key === "collection");
  return (
    <section aria-label={name} data-place={node.place.join(".")} className="panel @container p-4">
      <header className="mb-4 flex flex-wrap items-center justify-between gap-2">
        <div className="min-w-0">
          <h2 className="font-sans text-xl leading-tight font-extrabold">{name}</h2>
          <p className="font-mono text-xs wrap-anywhere text-muted">{id}</p>
        </div>
        <EntryActions kind={kind} id={id} />
      </header>
      {kind === "groups" && <EventStatus id={id} />}
      {isSection(entry) ? (
        <div
          className={`grid grid-cols-1 items-start gap-5 ${isPictured(kind) ? "@2xl:grid-cols-[minmax(0,1fr)_15rem]" : ""}`}
        >
          {isPictured(kind) && (
            <div className="top-20 grid grid-cols-1 gap-3 @2xl:sticky @2xl:order-last">
              <EntryPreview kind={kind} id={id} />
              {kind === "groups" && <CardsOfGroup id={id} />}
            </div>
          )}
          <EntryFields node={node} keys={[...new Set([...order, ...known])].filter(isShown)} />
        </div>
      ) : (
        <BrokenYaml file={fileOf(kind)} />
      )}
    </section>
  );
}
