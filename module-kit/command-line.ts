// What a module's commands of the command line may import.

export type { CommandLineModule } from "@/cli/modules/module";

// Throw it for a mistake that the operator can correct. Its message is printed, and the exit code is 1.
export { OperatorError } from "@/lib/platform/base/operator-error";

// A folder of this machine, read as the bridge reads a server's.
export { localGameFiles } from "@/bridge/host/game-files";
