import { command } from "../commands/run.ts";
import { holds, readFight } from "../data/fights.ts";
import { t } from "../platform/language.ts";
import { inert, notify } from "../platform/markup.ts";

/** Rounds with no turns. Core's and modules' calls become the same commands that the tracker's buttons run. */
export class FailForwardCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async nextRound(): Promise<this> {
    const { started, current } = readFight(this);
    if (!started) return this.startCombat();
    await command("resolveRound")(this, { round: current });
    return this;
  }

  override async previousRound(): Promise<this> {
    const { acting } = readFight(this);
    if (acting > 1) await command("rewindRound")(this, { round: acting - 1 });
    return this;
  }

  override nextTurn(): Promise<this> {
    return this.nextRound();
  }

  override previousTurn(): Promise<this> {
    return this.previousRound();
  }

  override async endCombat(): Promise<this> {
    const round = readFight(this).current;
    const question = { window: { title: t("Tracker.end") }, content: `<p>${inert(t("Tracker.endQuestion"))}</p>` };
    if (await foundry.applications.api.DialogV2.confirm(question)) await command("endFight")(this, { round });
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
    if (!actor || !parent || !holds(parent, actor)) return undefined;
    notify("warn", t("Refusal.alreadyInFight", { name: actor.name }));
    return false;
  }
}
