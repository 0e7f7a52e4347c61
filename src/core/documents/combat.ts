import { isInCombat } from "../data/combats.ts";
import { t } from "../platform/language.ts";
import { notify } from "../platform/markup.ts";
import { actorTypeOf, currentGame } from "../registry.ts";

/** Rounds with no turns. Foundry's and modules' calls become the same commands that the tracker's buttons run. */
export class FailForwardCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async nextRound(): Promise<this> {
    await currentGame().encounters.nextRound(this);
    return this;
  }

  override async previousRound(): Promise<this> {
    await currentGame().encounters.previousRound(this);
    return this;
  }

  override async nextTurn(): Promise<this> {
    await currentGame().encounters.nextTurn(this);
    return this;
  }

  override async previousTurn(): Promise<this> {
    await currentGame().encounters.previousTurn(this);
    return this;
  }

  override async endCombat(): Promise<this> {
    await currentGame().encounters.endCombat(this);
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
  /** Modules read this. It follows the ledger, since no undo would clear the stored `defeated`. */
  override get isDefeated(): boolean {
    const { actor } = this;
    return (
      (actor &&
        actorTypeOf(actor)
          ?.icons?.(actor)
          .some(({ overlay }) => overlay)) ??
      super.isDefeated
    );
  }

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
