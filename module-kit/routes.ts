// What a module's routes under /api/v1 may import. Each route is a 404 while the module is off.

export { serveModule } from "@/lib/api/serve-module";
export { endpoint, playerEndpoint } from "@/lib/api/serve";
