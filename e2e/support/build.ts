import { buildSite, prepareCli } from "../../bin/checkout.js";

/** Left to the first sites started, both workers would build into the same folder. */
export default function build() {
  // npm builds a git URL in a clone of its own.
  if (process.env.INSTALL === "git") return;
  prepareCli();
  buildSite();
}
