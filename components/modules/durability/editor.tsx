import { DURABILITY_FILE } from "@/lib/modules/durability/check-file";
import { EMPTY_FILE } from "@/lib/modules/durability/settings";
import type { ModuleEditor } from "@/module-kit/editor";
import { DurabilityForm } from "./form";
import { RuleChanges } from "./rule-changes";

const editors: ModuleEditor[] = [
  {
    file: DURABILITY_FILE,
    template: EMPTY_FILE,
    Form: DurabilityForm,
    Consequences: RuleChanges,
  },
];

export default editors;
