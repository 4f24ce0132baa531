export { difficultStacks, type DifficultStack } from "./difficult-stacks";
export { assetOf } from "./identity";
export type { StackLook } from "./look";
export { plainStack, readStack, withCount } from "./read-stack";
export type { ItemStack, StackLimits } from "./read-stack";
export { MAX_COUNT } from "./saved-form";
export { DATA_VERSIONS } from "./versions";
