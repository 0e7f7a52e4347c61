import { findEffect, removeEffect, setEffect } from "../../commands/set-effect.ts";
import {
  actorOf,
  additionOf,
  bonusTargets,
  changesText,
  effectsOn,
  roundsLeft,
  type AnyActiveEffect,
  type EffectHolder,
} from "../../data/active-effects.ts";
import { iconOf } from "../../data/status-icons.ts";
import { effectTerms } from "../../platform/generation.ts";
import { line, plural, t } from "../../platform/language.ts";
import type { Handlers, Optional } from "../../views/widgets.ts";
import { namedOptions } from "../dialogs/fields.ts";
import { openForm } from "../dialogs/form-window.ts";

// The list of Active Effects on an actor's or an item's sheet.

interface EffectRow {
  effect: AnyActiveEffect;
  /** Its id, a space and its holder's id. One on an item that is still arriving has none, and no buttons. */
  value: Optional<string>;
  detail: string;
  isOn: boolean | number;
}

/** What the partial `ff-effects` draws. */
export function effectRows(holder: EffectHolder): EffectRow[] {
  const actor = actorOf(holder);
  return (holder instanceof Item ? holder.effects.contents : effectsOn(holder))
    .filter((effect) => !iconOf(effect))
    .map((effect) => {
      const { id, parent, disabled } = effect;
      const left = roundsLeft(effect, actor);
      return {
        effect,
        value: actorOf(parent) === actor && `${id} ${parent?.id}`,
        detail: line(
          changesText(effect, holder),
          parent !== holder && parent?.name,
          !disabled && left && plural("ActiveEffect.left", left),
        ),
        isOn: left ?? effect.active,
      };
    });
}

/** The dialog that changes an effect, or with a blank id adds one. */
function openEffect(holder: EffectHolder, id: string): Promise<void> {
  const effect = id ? findEffect(holder, id) : undefined;
  const { changes = [], rounds } = effect ? effectTerms(effect) : {};
  const { to = "all", value = id ? 0 : 1 } = changes.map(additionOf).find(Boolean) ?? {};
  return openForm({
    id: `effect-${holder.uuid}-${id}`,
    title: effect?.name ?? t("ActiveEffect.add"),
    values: { name: effect?.name, to, bonus: value, rounds: rounds ?? "" },
    partial: "ff-effect",
    view: () => ({ options: namedOptions(bonusTargets(holder)) }),
    submit(values) {
      const terms = {
        name: values.text("name"),
        to: values.text("to"),
        bonus: values.text("bonus"),
        rounds: values.amount("rounds"),
      };
      // What is left alone is not sent, so that its rounds go on counting.
      return setEffect(holder, { id: id || undefined, ...values.changed(terms, !id) });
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
  editEffect: onRow(openEffect),
  effectOn: onRow((holder, id) => setEffect(holder, { id, disabled: false })),
  effectOff: onRow((holder, id) => setEffect(holder, { id, disabled: true })),
  deleteEffect: onRow(removeEffect),
};
