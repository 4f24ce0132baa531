import type { DeliveryKind } from "@/lib/contracts/protocol/deliveries";
import { MONEY_KINDS } from "@/lib/contracts/protocol/money";

/**
 * The kinds that put a stack in an inventory. A `module_item` is one of a module's assets. It is
 * not among the kinds that `POST /deliveries/claims` accepts, so only its module can hand it out.
 */
export const STACK_KINDS = ["item", "module_item"] as const;
export type StackKind = (typeof STACK_KINDS)[number];

export type QueuedKind = DeliveryKind | StackKind;

/** The kinds that must happen exactly once. Staff decide one whose outcome is unknown. */
export const KINDS_OF_VALUE = [...STACK_KINDS, "command", ...MONEY_KINDS] as const;

export const isStackKind = (kind: QueuedKind): kind is StackKind =>
  STACK_KINDS.some((one) => one === kind);
