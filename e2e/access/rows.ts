// The words of the access table. The staff member and the admin each have a character.

export const CALLERS = ["visitor", "player", "staff", "admin", "server"];

export const ANYONE = CALLERS;
/** Anyone, unless `web.public` is off: then only those who are signed in. */
export const PUBLIC = [...CALLERS];
export const SIGNED_IN = ["player", "staff", "admin"];
export const STAFF = ["staff", "admin"];
export const ADMIN = ["admin"];
export const SERVER = ["server"];
export const NOBODY = [];

// Inputs are valid, so that only a guard can refuse them. Each may be a function of the world.

/** `params` fills the path's brackets, beyond those that the world has by name. */
export const page = (path, who, given = {}) => ({ name: `page ${path}`, path, who, given });

/** `given` may have `params`, a `query` and a `body`. */
export function route(name, who, given = {}) {
  const [method, path] = name.split(" ");
  return { name, method, path, who, given };
}

/** A route for game servers. Unless given one, it gets the input that its reference shows. */
export const api = (name, given?) => route(name.replace(" ", " /api/v1"), SERVER, given);

/** The actions of one file: `{ name: [who, arguments] }`. */
export const actions = (file, rows) =>
  Object.entries(rows).map(([name, [who, given = []]]) => ({
    name: `action ${file}#${name}`,
    who,
    given,
  }));

export const KEY = Symbol("a new idempotency key");

/** The arguments of a command, and of a form's action. */
export const command = (input?) => [KEY, input];
export const form = (fields) => [null, new URLSearchParams(fields)];
