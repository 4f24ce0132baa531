// What a module's part of the demo may import.

export type { DemoModule } from "@/cli/demo/modules/module";
export { CAST, castMember, PLAYERS_ONLINE } from "@/cli/demo/cast";
export { asPlayer, once } from "@/cli/demo/stage";
export { OPERATOR } from "@/lib/platform/base/actor";
export { pickOne, seededRandom } from "@/lib/platform/base/random";
export type { Chore, Loot } from "@/lib/platform/site/demo-game";
export type { Simulator } from "@/simulator";
export { grantAsset } from "@/lib/link/game-commands/grant-asset";
export type { Until } from "@/cli/demo/timeline";
