import * as v from "valibot";
import { command } from "../../../../core/commands/support/command.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import { hideFor, isHiddenCombatant } from "../../../../core/data/secrets.ts";
import type { ActorLike, CombatLike } from "../../../../core/data/types.ts";
import { wholeNumber } from "../../../../rules/input.ts";
import { deferredOption, parseOptions, type Given, type Typed } from "../../../../rules/options.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { TurnEnd } from "../../../../rules/worldlines/kinds.ts";
import { turnTopic } from "../../../../rules/worldlines/momentum.ts";
import { findWorldliner } from "../../data/actors.ts";
import { momentumOf } from "../../data/modes-of-play.ts";
import { actingTeam, turnEndOf } from "../../data/turns.ts";
import { encounterToMove } from "../support/encounters.ts";

const OPTIONS = v.object({ step: deferredOption<Typed>() });

/** Says that a character has finished acting in phase `step`. A repeat, or a phase that has been left, does nothing. */
export const endTurn = command(
  async (where: CombatLike, wanted: ActorLike, given?: Given<typeof OPTIONS>): Promise<void> => {
    const actor = owned(findWorldliner(wanted));
    const { combat } = await encounterToMove(where);
    if (!isInCombat(combat, actor)) refuse("notInFight", { name: actor.name });
    const momentum = momentumOf(combat);
    const { step, fight } = momentum;
    const meant = wholeNumber(parseOptions(OPTIONS, given).step ?? step, "phase", 0, step);
    if (meant !== step || turnEndOf(actor, momentum)) return;
    if (!actingTeam(combat, momentum).includes(actor)) refuse("notTheirPhase", { name: actor.name });
    const hide = hideFor(actor, { mode: isHiddenCombatant(actor) ? "gm" : "public" });
    await write(actor, TurnEnd.draft({ topic: turnTopic(momentum), about: fight, step, hide }), { chat: false });
  },
);
