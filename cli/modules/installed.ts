// The registry of the modules that add to the command line: one line for each.
export { skyblock } from "./skyblock";
