import { refuse } from "../../rules/refusal.ts";
import { syncActor, SYNCING } from "../commands/support/sync.ts";
import { actorOf, roundsLeft, START_FLAG, startOf } from "../data/active-effects.ts";
import { iconOf, isIcon } from "../data/status-icons.ts";
import { effectTerms, type EffectChange } from "../platform/generation.ts";
import { tryOrNotify } from "../platform/refusals.ts";
import { actorTypeOf } from "../registry.ts";

/** Keeps effects off the replayed numbers, and turns a toggled status icon into an entry. */
export class FailForwardEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** A token shows its temporary effects. Actors are prepared before there are encounters to ask. */
  override get isTemporary(): boolean {
    return !(game.combats && roundsLeft(this, actorOf(this.parent)) === 0) && super.isTemporary;
  }

  /** v13 applies each change with this. */
  override apply(actor: Actor.Implementation, change: ActiveEffect.ChangeData): Record<string, unknown> {
    return change.key.startsWith("system.") ? {} : super.apply(actor, change);
  }

  /** v14 asks this before it applies a change. The v13 types lack it. */
  shouldApplyChange(change: EffectChange, options?: object): boolean {
    return (
      !change.key.startsWith("system.") &&
      Reflect.get(ActiveEffect.prototype, "shouldApplyChange").call(this, change, options)
    );
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false || (await toggles(this, args[1], true))) return false;
    if (effectTerms(this).rounds && foundry.utils.getProperty(this, START_FLAG) === undefined)
      this.updateSource({ [START_FLAG]: startOf(actorOf(this.parent)) } as object);
    return undefined;
  }

  /** Its rounds count from when it is switched on, by a module's own button too. */
  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | undefined> {
    const [changes, { recursive = true }] = args;
    if (recursive && this.disabled && changes.disabled === false)
      foundry.utils.setProperty(changes, START_FLAG, startOf(actorOf(this.parent)));
    return (await super._preUpdate(...args)) === false ? false : undefined;
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | undefined> {
    return (await super._preDelete(...args)) === false || (await toggles(this, args[0], false)) ? false : undefined;
  }
}

/** If a user is adding or removing a status icon, makes its entry instead, and says so. The icon follows the entry. */
async function toggles(effect: ActiveEffect.Implementation, options: object, active: boolean): Promise<boolean> {
  const icon = iconOf(effect);
  const actor = actorOf(effect.parent);
  if (!icon || !actor || SYNCING in options) return false;
  const type = actorTypeOf(actor);
  await tryOrNotify(async () => {
    if (type?.icons?.(actor).some((each) => isIcon(each, icon)) !== active)
      await (type?.toggleIcon?.(actor, icon, active) ??
        refuse("iconFollowsSheet", { name: actor.name, icon: effect.name }));
    await syncActor(actor);
  });
  return true;
}
