// The registry of the modules that act in the game: one line for each.
export { bingo } from "./bingo";
export { durability } from "./durability";
export { goods } from "./goods";
export { skyblock } from "./skyblock";
