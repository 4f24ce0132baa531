// What a module's sections of the config editor may import. They run in the browser only.

export type { ModuleEditor } from "@/components/config/draft/module-editor";
export { useEditor } from "@/components/config/draft/editor-context";
export { useTyping } from "@/components/config/fields/use-typing";
export { Loading } from "@/components/config/loading";
export { setValue } from "@/lib/content/config/edit/set-value";
export { Picker } from "@/components/config/fields/picker";
export { itemChoices } from "@/components/config/fields/choices";
export { useAnswer } from "@/components/config/publish/use-answer";
export { useWhereabouts } from "@/components/config/draft/sections";
export { ProblemMark } from "@/components/config/fields/problem-list";
export { ScrollRow } from "@/components/ui/scroll-row";
export { unstyled } from "@/components/ui/markup";
export { mobName, VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
