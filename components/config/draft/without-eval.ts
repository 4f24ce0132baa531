import { config } from "zod";

// Imported before any schema: zod would otherwise try `new Function`, which our CSP forbids.
config({ jitless: true });
