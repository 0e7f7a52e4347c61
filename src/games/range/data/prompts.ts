/** The ids of the game's roll tables in the system's compendium. */
export const PROMPTS = { twist: "ffTwistPrompts00", cost: "ffHardCosts00000", corruption: "ffCorruption0000" };
