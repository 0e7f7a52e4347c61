import { checkbox, textArea } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { setThreat } from "../../commands/combat/set-threat.ts";
import { readFight } from "../../data/fights.ts";
import { knownRound, readRound, type RoundInPlay } from "../../data/rounds.ts";
import { harmOf, harmRows, harmValues } from "./harm-fields.ts";

export function openThreat(combat: AnyCombat, { id, foe }: { id?: string; foe?: string }): Promise<void> {
  const whole = (): RoundInPlay => readRound(readFight(combat), readFight(combat).acting);
  const now = (): RoundInPlay => knownRound(whole());
  const threat = now().threats.find((each) => each.id === id);
  const foes = threat?.foes.map(({ uuid }) => uuid) ?? compact(foe);
  const stockOf = (uuids: string[]): string[] => {
    // They are the GM's notes, even where a player owns the foe.
    if (!game.user.isGM) return [];
    const lines = now().enemies.flatMap(({ uuid, actor }) =>
      uuids.includes(uuid) ? actor.system.threats.split("\n") : [],
    );
    return [...new Set(compact(...lines.map((each) => each.trim())))];
  };
  const ticked = (values: Values, round = now()): string[] =>
    round.enemies.map(({ uuid }) => uuid).filter((uuid) => values.ticked(uuid));

  return openForm({
    id: `threat-${combat.id}-${id ?? foe ?? "new"}`,
    title: t("Field.threat"),
    width: 440,
    values: {
      text: threat?.text ?? stockOf(foes).find((text) => !now().threats.some((used) => used.text === text)),
      ...Object.fromEntries(foes.map((uuid) => [uuid, true])),
      ...harmValues("harm-", threat),
    },
    actions: { stock: (values, text) => values.set("text", text) },
    view(values) {
      const round = now();
      const fighting = round.enemies.filter((enemy) => enemy.foe.status === "fighting");
      const stock = stockOf(ticked(values)).map((label): Button => ({
        action: "stock",
        value: label,
        label,
        icon: "fa-bolt",
        look: "quiet",
      }));
      return {
        sections: [
          { rows: [textArea("text", t("Threat.text"))] },
          { legend: t("Threat.stock"), rows: stock },
          {
            legend: t("Threat.from"),
            rows: fighting.length ? [fighting.map((enemy) => checkbox(enemy.uuid, enemy.foe.name))] : [],
          },
          { legend: t("Threat.victims"), rows: harmRows("harm-", round) },
        ],
        submit: t("Common.save"),
      };
    },
    // Whoever is hidden from this user has no box, and so keeps their tick.
    submit: (values) =>
      setThreat(combat, {
        id,
        text: values.text("text"),
        foes: ticked(values, whole()),
        ...harmOf("harm-", whole(), values),
      }),
  });
}
