import type { Operation } from "@/lib/core/ledger/rules";
import { findDeclared } from "@/lib/platform/base/manifests";
import type { Locale } from "@/lib/platform/i18n/locales";
import { everyModule } from "./switches";

/** What a module says of one of its operations, if anything. */
export function explainOperation(operation: Pick<Operation, "kind" | "detail">, locale: Locale) {
  const owner = findDeclared("operationKinds", operation.kind)?.module;
  return everyModule()
    .find(({ id }) => id === owner)
    ?.explainOperation?.(operation, locale);
}
