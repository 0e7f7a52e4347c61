import { command } from "../../../../core/commands/support/command.ts";
import { DICE_OPTIONS, rollOrReadDice, type DiceOptions } from "../../../../core/commands/support/dice.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { isHiddenIn } from "../../../../core/data/combats.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { parseOptions } from "../../../../rules/options.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { draftMomentumRoll } from "../../../../rules/worldlines/momentum-drafts.ts";
import { momentumOf, teamsOf } from "../../data/modes-of-play.ts";
import { encounterToMove, syncMomentum } from "../support/encounters.ts";

/** Rolls each team's Combat dice, once. Whoever is down rolls none. Typed `dice` are the first team's faces, then the second's, each in the tracker's order. */
export const rollMomentum = command(async (where: CombatLike, given?: DiceOptions): Promise<void> => {
  const { combat, party } = await encounterToMove(where);
  const options = parseOptions(DICE_OPTIONS, given);
  if (!momentumOf(combat).roll) {
    const [first = [], second = []] = teamsOf(combat).map((team) => team.filter(({ system }) => !system.now.down));
    if (!first.length || !second.length) refuse("emptyTeam");
    const dice = [...first, ...second].map((actor) => ({
      name: isHiddenIn(combat, actor) ? "" : nameOf(actor),
      die: actor.system.traits.combat,
    }));
    const { faces, rolls, typed } = await rollOrReadDice(
      dice.map(({ die }) => die),
      options,
    );
    const rolled = dice.map((each, index) => ({ ...each, face: faces[index] ?? 0 }));
    await write(
      party,
      draftMomentumRoll(combat.id ?? "", [rolled.slice(0, first.length), rolled.slice(first.length)], typed),
      { rolls },
    );
  }
  await syncMomentum(combat);
});
