// The building blocks of the access table, in ./table/. Each row says which callers may use a page,
// a route or an action. The staff member and the admin each have a character attached.

export const CALLERS = ["visitor", "player", "staff", "admin", "server"];

export const ANYONE = CALLERS;
/** Anyone, unless `web.public` is off: then only those who are signed in. */
export const PUBLIC = [...CALLERS];
export const SIGNED_IN = ["player", "staff", "admin"];
export const STAFF = ["staff", "admin"];
export const ADMIN = ["admin"];
export const SERVER = ["server"];
export const NOBODY = [];

// A row's input must be valid, so that only an access check can refuse it. The input may be a
// function of the test's world (see ./world.ts).

/** `given.params` fills the brackets in the path. The world supplies defaults for common names. */
export const page = (path, who, given = {}) => ({ name: `page ${path}`, path, who, given });

/** `given` may have `params`, a `query` and a `body`. */
export function route(name, who, given = {}) {
  const [method, path] = name.split(" ");
  return { name, method, path, who, given };
}

/** A route for game servers. Its default input is the example in the API reference. */
export const api = (name, given?) => route(name.replace(" ", " /api/v1"), SERVER, given);

/** The actions of one file: `{ name: [who, arguments] }`. */
export const actions = (file, rows) =>
  Object.entries(rows).map(([name, [who, given = []]]) => ({
    name: `action ${file}#${name}`,
    who,
    given,
  }));

export const KEY = Symbol("a new idempotency key");

/** `command` builds the arguments of a command's action, and `form` those of a form's action. */
export const command = (input?) => [KEY, input];
export const form = (fields) => [null, new URLSearchParams(fields)];
