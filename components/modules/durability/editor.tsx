import type { ModuleEditor } from "@/components/config/draft/module-editor";
import { DURABILITY_FILE } from "@/lib/modules/durability/check-file";
import { EMPTY_FILE } from "@/lib/modules/durability/settings";
import { DurabilityForm } from "./form";
import { RuleChanges } from "./rule-changes";

const editor: ModuleEditor = {
  file: DURABILITY_FILE,
  template: EMPTY_FILE,
  Form: DurabilityForm,
  Consequences: RuleChanges,
};

export default editor;
