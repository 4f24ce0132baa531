import type { Action } from "../commands/source";
import type { Compound, Tag } from "../syntax/nbt";
import { isNumber } from "../syntax/nbt";
import { digitsOf, printTag } from "../syntax/print";
import { CommandFailure, ParseError } from "../syntax/reader";
import { refuse } from "./formats";

const VARIABLE = /\$\((\w*)\)/g;
/** The game too remembers this many ways in which a macro was filled in. */
const REMEMBERED = 8;

/** A string is pasted without its quotes, and a number without its suffix. */
function pasted(tag: Tag): string {
  if (typeof tag === "string") return tag;
  return isNumber(tag) ? digitsOf(tag).replace(/\.0$/, "") : printTag(tag);
}

/** A line of a function that starts with `$`. It is parsed once it is filled in. */
export class MacroLine {
  private readonly parsed = new Map<string, Action>();

  constructor(
    private readonly template: string,
    private readonly compile: (line: string) => Action,
  ) {
    const rest = template.replace(VARIABLE, "");
    if (rest === template) refuse("No variables in macro");
    if (rest.includes("$(")) refuse("Invalid macro variable");
  }

  fill(functionId: string, args: Compound | undefined): Action {
    if (!args) throw new CommandFailure(`Missing arguments to function ${functionId}`);
    const line = this.template.replace(VARIABLE, (_, name: string) => {
      const value = args.get(name);
      if (value !== undefined) return pasted(value);
      throw new CommandFailure(`Missing argument ${name} to function ${functionId}`);
    });
    try {
      const action = this.parsed.get(line) ?? this.compile(line);
      if (!this.parsed.has(line) && this.parsed.size === REMEMBERED) this.parsed.clear();
      this.parsed.set(line, action);
      return action;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const problem = `Command '${line}' caused error: ${error.message}`;
      throw new CommandFailure(`While instantiating macro ${functionId}: ${problem}`);
    }
  }
}
