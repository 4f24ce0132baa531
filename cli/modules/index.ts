import * as installed from "./installed";
import type { CommandLineModule } from "./module";

export const COMMAND_LINE_MODULES: readonly CommandLineModule[] = Object.values(installed);
