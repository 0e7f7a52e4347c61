// Every command. It loads on first use; call them through `command` in run.ts.
export { apply, discard, grantAction, moveBefore, pass } from "./combat/actions.ts";
export { decideFate, endFight } from "./combat/aftermath.ts";
export { resolveRound } from "./combat/resolve.ts";
export { rewindRound } from "./combat/rewind.ts";
export { addAnother, addToFight, removeThreat, setFoe, setThreat } from "./combat/setup.ts";
export { note } from "./notes.ts";
export { adjust, editMark, nudge, rest, scar, set } from "./range/condition.ts";
export { help } from "./range/help.ts";
export { accept } from "./range/offers.ts";
export { roll } from "./range/roll.ts";
export { amend, choose, kill, overrule, strike } from "./range/settle.ts";
export { applyDefaultSkills, arrangeSkills, saveDefaultSkills } from "./range/skills.ts";
export { reveal } from "./reveal.ts";
export { undo } from "./undo.ts";
