import { iconButton } from "../../../../core/applications/buttons.ts";
import {
  hiddenChip,
  hideButton,
  nameOnlyRows,
  removeButton,
} from "../../../../core/applications/sidebar/combatants.ts";
import { faceOf, isVisible } from "../../../../core/data/secrets.ts";
import { line, listed, plural, t } from "../../../../core/platform/language.ts";
import type { TrackerRow } from "../../../../core/views/tracker.ts";
import { compact, type Chip, type Row } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import type { Foe } from "../../../../rules/range/combat/foe.ts";
import type { Threat } from "../../../../rules/range/combat/kinds.ts";
import type { FoeActor } from "../../data/actors.ts";
import { harmText } from "../../data/combat-text.ts";
import type { RoundInPlay } from "../../data/rounds.ts";

export function statusChips({ status, fleeing }: Foe): Chip[] {
  if (status === "fighting")
    return fleeing ? [{ label: t("Attitude.flight"), tone: "partial", icon: "fa-person-running" }] : [];
  return [{ label: t(`Status.${status}`), icon: status === "dead" ? "fa-skull" : "fa-bed" }];
}

function secretChip({ armour, hitBy, status }: Foe): Chip | undefined {
  const label = line(armour && t("Foe.armour", { count: armour }), hitBy !== "any" && t(`HitBy.${hitBy}`));
  return game.user.isGM && status === "fighting" && label ? { label, icon: "fa-eye-slash" } : undefined;
}

/** Successful attacks that wait for the round's end. Whether each hits stays secret until then. */
export function pendingChip({ fighters }: RoundInPlay, foe: FoeActor): Chip | undefined {
  const count = fighters
    .flatMap(({ actions }) => actions)
    .filter(
      ({ ledger, roll, outcome }) => roll.target?.uuid === foe.uuid && isSuccess(outcome) && isVisible(ledger, roll),
    ).length;
  return count ? { label: plural("Tracker.attacks", count), icon: "fa-hourglass-half" } : undefined;
}

function threatLine({ id, text = "", victims, harm }: Threat, { fighters }: RoundInPlay, runs: boolean): Row {
  const names = victims.flatMap(({ uuid }) => fighters.find(({ actor }) => actor.uuid === uuid)?.adventurer.name ?? []);
  return {
    text,
    detail: line(names.length && t("Threat.to", { names: listed(names) }), runs && harmText(harm)),
    buttons: runs
      ? [
          iconButton("editThreat", t("Threat.edit", { text }), "fa-pen", id),
          iconButton("removeThreat", t("Threat.remove", { text }), "fa-xmark", id),
        ]
      : [],
  };
}

/** A row for each foe with the threats that are its alone, then one for each threat of several foes or none. */
export function foeRows(combat: Combat.Implementation, round: RoundInPlay, runs: boolean): TrackerRow[] {
  const { isGM } = game.user;
  // Counted among the foes that this user knows of, or a row of its own would hint at a hidden partner.
  const threats = round.threats.map((threat) => ({
    view: threatLine(threat, round, runs),
    behind: round.enemies.filter(
      ({ uuid, foe }) => foe.status === "fighting" && threat.foes.some((each) => each.uuid === uuid),
    ),
  }));
  const rows = round.enemies.map(({ actor, uuid, foe }) => {
    const { name } = foe;
    const combatant = combat.combatants.find((each) => each.actor === actor);
    return {
      id: combatant?.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,
      dead: foe.status === "dead",
      down: foe.status !== "fighting",
      chips: compact(...statusChips(foe), secretChip(foe), hiddenChip(combatant), pendingChip(round, actor)),
      threats: threats.filter(({ behind }) => behind.length === 1 && behind[0]?.uuid === uuid).map(({ view }) => view),
      menu: compact(
        runs && foe.status === "fighting" && iconButton("addThreat", t("Threat.addFor", { name }), "fa-bolt", uuid),
        isGM && iconButton("addAnother", t("Tracker.addAnother", { name }), "fa-clone", uuid),
        hideButton(combatant),
        removeButton(combatant),
      ),
    };
  });
  const shared = threats
    .filter(({ behind }) => behind.length !== 1)
    .map(({ view, behind }) => ({
      name: behind.length ? listed(behind.map(({ foe }) => foe.name)) : t("Threat.scene"),
      threats: [view],
    }));
  return [...rows, ...shared, ...nameOnlyRows(combat, ["adventurer", "foe"])];
}
