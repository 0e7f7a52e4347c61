// Monk's Combat Details knows a fight's start by turn 0. Our rounds have no turns, so it gets that one for a moment.
Hooks.on("preUpdateCombat", (combat, changes) => {
  if (game.modules.get("monks-combat-details")?.active && !combat.round && changes.round === 1 && combat.turns.length)
    changes.turn = 0;
});

Hooks.on("updateCombat", (combat, { turn }, _options, user) => {
  if (turn === 0 && user === game.user.id) void combat.update({ turn: null });
});
