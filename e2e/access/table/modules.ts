/** By module. While it is off, nobody finds any of them. */
export const MODULES = {};
