import { config } from "zod";

// Import this before any schema. Otherwise zod tries `new Function`, which our CSP forbids.
config({ jitless: true });
