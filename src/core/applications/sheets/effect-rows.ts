import { findEffect, removeEffect, setEffect } from "../../commands/set-effect.ts";
import {
  actorOf,
  additionOf,
  bonusTargets,
  changesText,
  effectsOn,
  roundsLeft,
  type EffectHolder,
} from "../../data/active-effects.ts";
import { isCharacter } from "../../data/characters.ts";
import { iconOf } from "../../data/status-icons.ts";
import { effectTerms } from "../../platform/generation.ts";
import { line, plural, t } from "../../platform/language.ts";
import type { Handlers } from "../../views/widgets.ts";
import { namedOptions, numberInput, select, textInput } from "../dialogs/fields.ts";
import { openConfirmation, openForm } from "../dialogs/form-window.ts";

// The list of Active Effects on an actor's or an item's sheet.

/** What the partial `ff-effects` draws. A row's `value` is its effect's id, a space and its holder's. */
export function effectRows(holder: EffectHolder): object[] {
  const actor = actorOf(holder);
  const effects = holder instanceof Item ? holder.effects.contents : effectsOn(holder);
  return effects
    .filter((effect) => !iconOf(effect))
    .map((effect) => {
      const { id, name, parent, disabled } = effect;
      const left = roundsLeft(effect, actor);
      const isOver = !(left ?? effect.active);
      return {
        name,
        disabled,
        // An item that is still arriving has no id on this actor.
        value: actorOf(parent) === actor && `${id} ${parent?.id}`,
        detail: line(
          changesText(effect, holder),
          parent !== holder && parent?.name,
          holder instanceof Item && !effect.transfer && t("ActiveEffect.kept"),
          disabled
            ? t("ActiveEffect.off")
            : isOver
              ? t("ActiveEffect.over")
              : left && plural("ActiveEffect.left", left),
        ),
      };
    });
}

/** The dialog that changes an effect, or without an id adds one. */
function openEffect(holder: EffectHolder, id?: string): Promise<void> {
  const effect = id ? findEffect(holder, id) : undefined;
  const { changes = [], rounds } = effect ? effectTerms(effect) : {};
  const { to = "all", value = id ? 0 : 1 } = changes.map(additionOf).find(Boolean) ?? {};
  return openForm({
    id: `effect-${holder.uuid}-${id}`,
    title: effect?.name ?? t("ActiveEffect.add"),
    values: { name: effect?.name, to, bonus: value, rounds: rounds ?? "" },
    view: () => ({
      sections: [
        {
          rows: [
            textInput("name", t("Field.name")),
            [
              select("to", t("Field.appliesTo"), namedOptions(bonusTargets(holder))),
              numberInput("bonus", t("Field.bonus")),
            ],
            numberInput("rounds", t("Field.rounds"), { hint: t("ActiveEffect.roundsHint") }),
          ],
        },
      ],
      submit: t("Common.save"),
    }),
    submit(values) {
      const terms = {
        name: values.text("name"),
        to: values.text("to"),
        bonus: values.text("bonus"),
        rounds: values.amount("rounds"),
      };
      // What is left alone is not sent, so that its rounds go on counting.
      const changed = Object.entries(terms).filter(([field]) => !id || values.touched.has(field));
      return setEffect(holder, { id, ...Object.fromEntries(changed) });
    },
  });
}

function onRow(act: (holder: EffectHolder, id: string) => unknown): Handlers<{ document: EffectHolder }>[string] {
  return ({ document }, { value = "" }) => {
    const [id = "", parent = ""] = value.split(" ");
    return act(actorOf(document)?.items.get(parent) ?? document, id);
  };
}

export const EFFECT_ACTIONS: Handlers<{ document: EffectHolder }> = {
  editEffect: onRow((holder, id) => openEffect(holder, id || undefined)),
  effectOn: onRow((holder, id) => setEffect(holder, { id, disabled: false })),
  effectOff: onRow((holder, id) => setEffect(holder, { id, disabled: true })),
  deleteEffect: onRow((holder, id) => {
    const remove = (): Promise<void> => removeEffect(holder, id);
    if (isCharacter(actorOf(holder))) return remove();
    const title = t("Sheet.delete", { name: findEffect(holder, id).name });
    return openConfirmation(`delete-${id}`, title, t("ActiveEffect.deleteWarning"), t("Common.delete"), remove);
  }),
};
