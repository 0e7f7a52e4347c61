import { explaining } from "./commands/refusals.ts";
import { command } from "./commands/run.ts";
import { action, history, marks, state } from "./data/reads.ts";

function read<Subject, Result>(reader: (subject: Subject) => Result): (subject: Subject) => Result {
  return (subject) => explaining(() => reader(subject));
}

/** `game.system.api`. Macros depend on every name here: add to it, and never take away. See docs/api.md. */
export const api = Object.freeze({
  roll: command("roll"),
  help: command("help"),
  choose: command("choose"),
  accept: command("accept"),
  amend: command("amend"),
  note: command("note"),
  scar: command("scar"),
  rest: command("rest"),
  set: command("set"),
  editMark: command("editMark"),
  arrangeSkills: command("arrangeSkills"),
  undo: command("undo"),
  reveal: command("reveal"),
  overrule: command("overrule"),
  strike: command("strike"),
  adjust: command("adjust"),
  saveDefaultSkills: command("saveDefaultSkills"),
  applyDefaultSkills: command("applyDefaultSkills"),
  history: read(history),
  action: read(action),
  state: read(state),
  marks: read(marks),
});
