/** Holds the id of the last banner that this browser dismissed. */
export const BANNER_COOKIE = "classeur.banner";
