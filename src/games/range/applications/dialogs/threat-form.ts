import { tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { t } from "../../../../core/platform/language.ts";
import { setThreat } from "../../commands/combat/set-threat.ts";
import { harmText } from "../../data/combat-text.ts";
import { readFight } from "../../data/fights.ts";
import { knownRound, readRound, type RoundInPlay } from "../../data/rounds.ts";
import { stockThreats, threatFacts, threatOf, threatValues, type ThreatWording } from "./threat-fields.ts";

/** Opens the dialog that rewrites the threat `id`, or writes a new one for `foe` or the scene. */
export function openThreat(combat: AnyCombat, { id, foe }: { id?: string; foe?: string }): Promise<void> {
  const whole = (): RoundInPlay => readRound(readFight(combat), readFight(combat).acting);
  const now = (): RoundInPlay => knownRound(whole());
  const { threats } = now();
  const threat =
    threats.find((each) => each.id === id) ??
    stockThreats(now()).find(({ text, foes }) => foes[0]?.uuid === foe && !threats.some((used) => used.text === text));
  const stockOf = (values: Values): Map<string, ThreatWording> =>
    new Map(
      stockThreats(now())
        .filter(({ foes }) => foes.some(({ uuid }) => values.ticked(uuid)))
        .map((each) => [each.text ?? "", each]),
    );

  return openForm({
    id: `threat-${combat.id}-${id ?? foe ?? "new"}`,
    title: t("Field.threat"),
    width: 440,
    values: {
      ...Object.fromEntries(threatValues("", threat ?? { foes: [], victims: [] })),
      ...(foe && { [foe]: true }),
    },
    actions: {
      stock(values, text) {
        const stock = stockOf(values).get(text);
        if (stock?.harm) for (const [name, value] of threatValues("", stock)) values.set(name, value);
        else values.set("text", text);
      },
    },
    partial: "ff-threat",
    view: (values) => ({
      stock: Array.from(stockOf(values), ([label, { harm }]) => ({ label, price: harmText(harm) })),
      ...threatFacts("", now(), values),
      rows: tickRows(values),
    }),
    submit: (values) => setThreat(combat, { id, ...threatOf("", whole(), values) }),
  });
}
