import { resolveRound } from "../../games/range/commands/combat/resolve-round.ts";
import { rewindRound } from "../../games/range/commands/combat/rewind-round.ts";
import { nextPhase } from "../../games/worldlines/commands/combat/next-phase.ts";
import { previousPhase } from "../../games/worldlines/commands/combat/previous-phase.ts";
import { rollMomentum } from "../../games/worldlines/commands/combat/roll-momentum.ts";
import { momentumOf } from "../../games/worldlines/data/modes-of-play.ts";
import { PHASES } from "../../rules/worldlines/momentum.ts";
import { endFight } from "../commands/end-fight.ts";
import { isInCombat, readFight } from "../data/combats.ts";
import { t } from "../platform/language.ts";
import { escapeText, notify } from "../platform/markup.ts";
import { currentGame } from "../platform/settings.ts";

function isWorldlines(): boolean {
  return currentGame() === "worldlines";
}

/** Rounds with no turns. Core's and modules' calls become the same commands that the tracker's buttons run. */
export class FailForwardCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async nextRound(): Promise<this> {
    if (isWorldlines()) {
      const { round, roll } = momentumOf(this);
      if (!roll) await rollMomentum(this);
      while (roll && momentumOf(this).round === round) await this.nextTurn();
      return this;
    }
    const { started, current } = readFight(this);
    if (!started) return this.startCombat();
    await resolveRound(this, { round: current });
    return this;
  }

  override async previousRound(): Promise<this> {
    if (isWorldlines()) {
      const start = Math.max(0, momentumOf(this).round - 2) * PHASES.length;
      while (momentumOf(this).step > start) await this.previousTurn();
      return this;
    }
    const { acting } = readFight(this);
    if (acting > 1) await rewindRound(this, { round: acting - 1 });
    return this;
  }

  /** A Worldlines phase is the nearest thing to a turn. Success Range has nothing smaller than a round. */
  override async nextTurn(): Promise<this> {
    if (!isWorldlines() || !momentumOf(this).roll) return this.nextRound();
    await nextPhase(this, { step: momentumOf(this).step });
    return this;
  }

  override async previousTurn(): Promise<this> {
    if (!isWorldlines()) return this.previousRound();
    await previousPhase(this, { step: momentumOf(this).step });
    return this;
  }

  override async endCombat(): Promise<this> {
    const round = readFight(this).current;
    const question = {
      window: { title: t("Tracker.end") },
      content: `<p>${escapeText(t(isWorldlines() ? "Momentum.endQuestion" : "Tracker.endQuestion"))}</p>`,
    };
    if (!(await foundry.applications.api.DialogV2.confirm(question))) return this;
    await endFight(this, { round });
    return this;
  }

  /** There is no initiative, and `rollAll` and `rollNPC` come through here. */
  override async rollInitiative(): Promise<this> {
    return this;
  }

  protected override _preUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): ReturnType<Combat["_preUpdate"]> {
    if ("turn" in changes || "round" in changes) changes.turn = null;
    return super._preUpdate(changes, options, user);
  }
}

export class FailForwardCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** One actor has one ledger and one action, so it is in a fight once. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { actor, parent } = this;
    if (!actor || !parent || !isInCombat(parent, actor)) return undefined;
    notify("warn", t("Refusal.alreadyInFight", { name: actor.name }));
    return false;
  }
}
