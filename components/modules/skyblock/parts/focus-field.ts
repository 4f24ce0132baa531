/** A dialog gives the focus to the field that has this attribute, which React never writes. */
export const focusField = (wrapper: HTMLElement | null) =>
  wrapper?.querySelector("input")?.setAttribute("autofocus", "");
