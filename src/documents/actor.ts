import { isMark } from "../commands/combat/mirrors.ts";
import { command } from "../commands/run.ts";
import { PARTY_ID } from "../data/models/party.ts";
import { defaultSkills, skillData } from "../data/skill-list.ts";
import { t } from "../platform/language.ts";
import { notify } from "../platform/markup.ts";
import { expanded, replacesSource, take } from "./hand-edits.ts";

const WEARINESS = ["fatigue", "corruption"];

/** A blank adventurer is playable at once. A copy or an import keeps what it came with. */
function equip(actor: Actor.Implementation, data: Actor.CreateData): void {
  if (foundry.utils.getProperty(data, "prototypeToken.actorLink") === undefined) {
    actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
  if (foundry.utils.getProperty(actor._source, "system.groups.length")) return;
  const { groups, skills } = defaultSkills();
  const own = actor.items.map((item) => item.toObject());
  const hasSkills = own.some(({ type }) => type === "skill");
  const added = hasSkills
    ? []
    : skills.map((skill, index) => ({ ...skillData(skill, index), _id: foundry.utils.randomID() }));
  actor.updateSource({ system: { groups }, items: [...own, ...added] });
}

export class FailForwardActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(
    data?: Actor.CreateDialogData,
    createOptions?: Actor.Database.DialogCreateOptions,
    options?: Actor.CreateDialogOptions,
  ): Promise<Actor.Stored | null | undefined> {
    // The v13 types have the condition for this documented option backwards.
    const offered: object = { types: ["adventurer", "foe"] };
    return super.createDialog(data, createOptions, { ...offered, ...options });
  }

  /** Turns edits of replayed numbers into ledger entries. `_preUpdate` is too late: v14 has cleaned them by then. */
  override async update(
    data: Actor.UpdateData | undefined,
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    if (this.type !== "adventurer" || replacesSource(changes, operation)) return super.update(data, operation);
    const edits = WEARINESS.map((name) => [name, take(changes, `system.${name}.value`)]).filter(
      ([, value]) => value !== undefined,
    );
    if (!edits.length) return super.update(data, operation);
    await command("set")(this, Object.fromEntries(edits));
    if (Object.keys(changes).length) await super.update(changes, operation);
    return this;
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const name = attribute.replace(/\.value$/, "");
    if (!isDelta || this.type !== "adventurer" || !WEARINESS.includes(name)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await command("nudge")(this, name, value);
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "party" && (data._id !== PARTY_ID || !options.keepId)) {
      notify("warn", t("Refusal.oneParty"));
      return false;
    }
    if (this.type === "adventurer") equip(this, data);
    // A copy of a fallen foe starts fresh, so it sheds the mark too.
    if (this.type === "foe")
      for (const { id } of this.effects.filter(({ statuses }) => isMark(statuses))) this.effects.delete(id ?? "");
    return undefined;
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (this.id !== PARTY_ID || this.pack) return (await super._preDelete(options, user)) === false ? false : undefined;
    notify("warn", t("Refusal.keepParty"));
    return false;
  }
}
