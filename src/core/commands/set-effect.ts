import * as v from "valibot";
import { LIMITS, oneOf, quote, requiredText, wholeNumber } from "../../rules/input.ts";
import { deferredOption, flagOption, parseOptions, wholeOption, type Given, type Typed } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import type { EffectEdit, ItemSource } from "../../rules/table/sheet-edits.ts";
import {
  actorOf,
  additionOf,
  BONUS_PATH,
  bonusTargets,
  changesText,
  START_FLAG,
  startOf,
  type AnyActiveEffect,
  type EffectHolder,
} from "../data/active-effects.ts";
import { findActor } from "../data/actors.ts";
import { isCharacter } from "../data/characters.ts";
import { iconOf } from "../data/status-icons.ts";
import type { ActorLike } from "../data/types.ts";
import { addingChange, effectData, effectTerms } from "../platform/generation.ts";
import { line, plural } from "../platform/language.ts";
import { editSheet } from "./edit-sheet.ts";
import { command } from "./support/command.ts";
import { applyEffectEdit } from "./support/item-changes.ts";

const OPTIONS = v.object({
  id: deferredOption<string>(),
  name: deferredOption<string>(),
  bonus: deferredOption<Typed>(),
  /** "all", or the id of a skill group or a Trait. */
  to: deferredOption<string>(),
  /** 0 for no end. */
  rounds: wholeOption("rounds", 0, LIMITS.modifier),
  disabled: flagOption("off"),
});

type Wanted = ActorLike | Item.Implementation;
type Plan = (holder: EffectHolder) => EffectEdit | undefined;

export function findEffect({ name, effects }: EffectHolder, id: unknown): AnyActiveEffect {
  const effect = effects.get(String(id));
  return effect && !iconOf(effect) ? effect : refuse("unknownEffect", { name, value: quote(id) });
}

function sourceOf(effect: AnyActiveEffect): ItemSource {
  return Object({ ...effect.toObject(), _stats: {} });
}

const editUnrecorded = command(async (holder: EffectHolder, plan: Plan): Promise<void> => {
  if (!holder.isOwner) refuse("notOwner", { name: holder.name });
  const edit = plan(holder);
  if (edit) await applyEffectEdit(holder, edit);
});

/** On a character or its item, the change is a row in History. */
function editEffect(wanted: Wanted, plan: Plan): Promise<unknown> {
  const holder = wanted instanceof Item ? wanted : findActor(wanted);
  const actor = actorOf(holder);
  if (!isCharacter(actor)) return editUnrecorded(holder, plan);
  return editSheet(actor, () => {
    const edit = plan(holder);
    return { activeEffect: edit && { ...edit, item: (holder !== actor && holder.id) || undefined } };
  });
}

/** Adds an Active Effect, or with an `id` changes one. Resolves to its id. */
export async function setEffect(wanted: Wanted, given?: Given<typeof OPTIONS>): Promise<string> {
  const id = given?.id ?? foundry.utils.randomID();
  await editEffect(wanted, (holder) => {
    const options = parseOptions(OPTIONS, given);
    const old = options.id === undefined ? undefined : findEffect(holder, id);
    const from = old && sourceOf(old);
    const terms = old ? effectTerms(old) : { changes: [] };
    const first = terms.changes.find(additionOf);
    const was = first && additionOf(first);
    const { name = old?.name, bonus = was?.value, to = was?.to ?? "all", rounds, disabled = !!old?.disabled } = options;
    let { changes } = terms;
    if (!old || bonus !== was?.value || to !== (was?.to ?? "all")) {
      const key =
        BONUS_PATH +
        oneOf(
          to,
          "appliesTo",
          bonusTargets(holder).map((target) => target.id),
        );
      const value = wholeNumber(bonus, "bonus", -LIMITS.modifier, LIMITS.modifier);
      changes = [...(value ? [addingChange(key, value)] : []), ...changes.filter((change) => change !== first)];
    }
    const restarts = !old || rounds !== undefined || (old.disabled && !disabled);
    const data = foundry.utils.mergeObject(old?.toObject() ?? { _id: id, img: "icons/svg/aura.svg", transfer: true }, {
      name: requiredText(name, "name", LIMITS.name),
      disabled,
      ...effectData({ changes, rounds: rounds === 0 ? null : rounds }),
      ...(restarts && { [START_FLAG]: startOf(actorOf(holder)) }),
    });
    const effect = new (getDocumentClass("ActiveEffect"))(data as ActiveEffect.CreateData);
    const lasts = effectTerms(effect).rounds;
    const shown = line(changesText(effect, holder), lasts && plural("ActiveEffect.rounds", lasts));
    return JSON.stringify(from) === JSON.stringify(sourceOf(effect))
      ? undefined
      : { id, from, to: sourceOf(effect), shown };
  });
  return id;
}

export async function removeEffect(wanted: Wanted, id: string): Promise<void> {
  await editEffect(wanted, (holder) => ({ id, from: sourceOf(findEffect(holder, id)) }));
}
