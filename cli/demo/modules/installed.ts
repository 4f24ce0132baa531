// The registry of the modules that take part in the demo: one line for each.
export { bingo } from "./bingo";
export { durability } from "./durability";
export { goods } from "./goods";
export { skyblock } from "./skyblock";
