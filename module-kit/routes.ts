// What a module's routes under /api/v1 may import. Each route is a 404 while the module is off.

export { serveModule } from "@/lib/api/serve-module";
export { endpoint, playerEndpoint } from "@/lib/api/serve";

// For a route that must answer even while the module is off, since a refusal would lose something.
export { serve as serveEvenIfOff } from "@/lib/api/serve";
