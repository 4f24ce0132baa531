// `npm run bench`: installs what it needs, then runs the benchmark from its sources.
import { prepareCli } from "../bin/checkout.js";

prepareCli();
const { register } = await import("tsx/esm/api");
register();
await import(new URL("../bench/run.ts", import.meta.url).href);
