// A module's config files. They are checked both on the site and in the browser's editor.

// Declaring a file. `yamlFile` makes a `ModuleFile` out of a schema.
export type { ModuleFile } from "@/lib/content/config/module-file";
export type { Problem } from "@/lib/content/config/problems";
export { yamlFile, type FileRemark } from "@/lib/content/config/yaml-file";

// The fields and checks that the core's own files use.
export { entryId, reference, references } from "@/lib/content/catalog/schema/fields";
export { rule } from "@/lib/content/catalog/schema/rules";
export { error, type Remark } from "@/lib/content/catalog/finding";
export { checkId } from "@/lib/content/catalog/checks/ids";
export { checkPlainName } from "@/lib/content/catalog/checks/markup";
export { VANILLA_ITEM_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
export { canonicalMob } from "@/lib/contracts/minecraft/mobs";

// For a file that names the catalog's entries, and so has `followRenames`.
export type { Catalog } from "@/lib/content/catalog/catalog";
export type { Rename } from "@/lib/content/config/renames";
export { setValue } from "@/lib/content/config/edit/set-value";
