import { z } from "zod";
import { MAX_PLAYERS_ONLINE } from "./deliveries";
import * as field from "./fields";

const MAX_STEP_LENGTH = 1000;
const MAX_TASKS = 100;

export const menuRequest = z.object({
  step: z
    .string()
    .max(MAX_STEP_LENGTH)
    .optional()
    .describe("The `step` of the button that was pressed. Leave it out for the first screen."),
  held: z
    .object({ asset: field.itemField, amount: field.amountField })
    .optional()
    .describe("The stack in the player's hand, if the button has `showsHand`, or with `price`."),
  price: z
    .int()
    .optional()
    .describe("A price that the player typed for the stack in their hand, in whole units."),
  online: z
    .array(field.uuidField)
    .max(MAX_PLAYERS_ONLINE)
    .optional()
    .describe("The players on the server, if the button has `showsOnline`."),
  tasks: z
    .array(z.string().max(100))
    .max(MAX_TASKS)
    .optional()
    .describe("The modules' tasks that the caller can carry out. No button leads to any other."),
});

export const menuEntry = z.object({
  label: z.string().describe("MiniMessage. An entry with nothing else is a line of text."),
  step: z.string().optional().describe("Send this back, unchanged, when the entry is pressed."),
  url: z.string().optional().describe("A page of the site to open."),
  signsIn: z.boolean().optional().describe("Give the player a sign-in link."),
  commits: z
    .boolean()
    .optional()
    .describe("The step moves value. Let it be pressed once, and only while its screen is shown."),
  showsHand: z.boolean().optional().describe("Send the stack in hand with the step, as `held`."),
  showsOnline: z.boolean().optional().describe("Send who is online with the step, as `online`."),
  deposits: field.stackAnswer
    .optional()
    .describe("Deposit this stack from the hand first. Send the step only if all was credited."),
});

const task = z.object({ name: z.string(), terms: z.unknown() });

export const menuScreen = z.object({
  title: z.string().describe("MiniMessage."),
  lines: z.array(z.string()).describe("MiniMessage, shown under the title."),
  rows: z.array(menuEntry).describe("A list. Split it into pages if it does not fit."),
  buttons: z.array(menuEntry).describe("Shown under every page of the list."),
  pricePrompt: z
    .object({ label: z.string(), submit: z.string() })
    .optional()
    .describe("Ask the player to type a price."),
  numberPrompt: z
    .object({ label: z.string(), submit: z.string(), trigger: z.string().regex(/^[a-z_]{1,40}$/) })
    .optional()
    .describe("Ask the player to type a whole number, as the value of this trigger of a module."),
  sound: z.string().optional().describe("A sound to play with the screen."),
  isBrief: z
    .boolean()
    .optional()
    .describe("Show only the lines and the buttons, in chat, without interrupting the player."),
  task: task
    .optional()
    .describe("Show nothing, and carry out this task. It is one of the request's `tasks`."),
  thenTask: task.optional().describe("Show the screen, and then carry out this task too."),
});

export type MenuRequest = z.input<typeof menuRequest>;
export type MenuEntry = z.output<typeof menuEntry>;
export type MenuScreen = z.output<typeof menuScreen>;
