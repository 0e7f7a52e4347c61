import { tickRows } from "../../../../core/applications/dialogs/clock-form.ts";
import { textArea } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { t } from "../../../../core/platform/language.ts";
import type { Button } from "../../../../core/views/widgets.ts";
import { setThreat } from "../../commands/combat/set-threat.ts";
import { harmText } from "../../data/combat-text.ts";
import { readFight } from "../../data/fights.ts";
import { knownRound, readRound, type RoundInPlay } from "../../data/rounds.ts";
import { harmRows, harmValues } from "./harm-fields.ts";
import { foeBoxes, stockThreats, threatOf, threatValues, type ThreatWording } from "./threat-fields.ts";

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
    values: { ...threatValues("", threat ?? { foes: [], victims: [] }), ...(foe && { [foe]: true }) },
    actions: {
      stock(values, text) {
        const stock = stockOf(values).get(text);
        const filled = { text, ...(stock?.harm && harmValues("harm-", stock)) };
        for (const [name, value] of Object.entries(filled)) values.set(name, value);
      },
    },
    view(values) {
      const round = now();
      const foes = foeBoxes("", round, values);
      const stock = Array.from(stockOf(values), ([label, { harm }]): Button => ({
        action: "stock",
        value: label,
        label,
        price: harmText(harm),
        icon: "fa-bolt",
        look: "quiet",
      }));
      return {
        sections: [
          { rows: [textArea("text", t("Threat.text"))] },
          { legend: t("Threat.stock"), rows: stock },
          { legend: t("Threat.from"), rows: foes.length ? [foes] : [] },
          { legend: t("Threat.victims"), rows: [...harmRows("harm-", round), ...tickRows(values)] },
        ],
        submit: t("Common.save"),
      };
    },
    submit: (values) => setThreat(combat, { id, ...threatOf("", whole(), values) }),
  });
}
