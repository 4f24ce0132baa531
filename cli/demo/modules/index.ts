import * as installed from "./installed";
import type { DemoModule } from "./module";

export const DEMO_MODULES: readonly DemoModule[] = Object.values(installed);
