// Every command. It loads on first use; call them through `command` in run.ts.
export { note } from "./notes.ts";
export { adjust, editMark, nudge, rest, scar, set } from "./range/condition.ts";
export { help } from "./range/help.ts";
export { accept } from "./range/offers.ts";
export { roll } from "./range/roll.ts";
export { amend, choose, overrule, strike } from "./range/settle.ts";
export { applyDefaultSkills, arrangeSkills, saveDefaultSkills } from "./range/skills.ts";
export { reveal } from "./reveal.ts";
export { undo } from "./undo.ts";
