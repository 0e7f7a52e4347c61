/** Monk's Combat Details knows a fight's start by turn 0. Our rounds have no turns, so it gets that one for a moment. */
export function monksCombatDetails(): void {
  const isActive = (): unknown => game.modules.get("monks-combat-details")?.active;
  Hooks.on("preUpdateCombat", (combat, changes) => {
    if (isActive() && !combat.round && changes.round === 1 && combat.turns.length) changes.turn = 0;
  });
  Hooks.on("updateCombat", (combat, { turn }, _options, user) => {
    if (isActive() && turn === 0 && user === game.user.id) void combat.update({ turn: null });
  });
}
