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
import { compact, type Button, type Chip, type Optional } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import type { Foe } from "../../../../rules/range/combat/foe.ts";
import { isBehind } from "../../../../rules/range/combat/threats.ts";
import type { FoeActor } from "../../data/actors.ts";
import type { Fight } from "../../data/fights.ts";
import { dangerText, postOf, stoppedText, threatened } from "../../data/round-posts.ts";
import { knownRound, type RoundInPlay } from "../../data/rounds.ts";
import { attackButtons, ownReady, stopButtons } from "../quick-actions.ts";

export function statusChips({ status, fleeing }: Foe): Chip[] {
  if (status === "fighting")
    return fleeing ? [{ label: t("Attitude.flight"), tone: "partial", icon: "fa-person-running" }] : [];
  return [{ label: t(`Status.${status}`), icon: status === "dead" ? "fa-skull" : "fa-bed" }];
}

function secretText({ armour, hitBy, status }: Foe): Optional<string> {
  const text = line(armour && t("Foe.armour", { count: armour }), hitBy !== "any" && t(`HitBy.${hitBy}`));
  return game.user.isGM && status === "fighting" && text;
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

/** What a foe's row offers: the buttons that roll, and in its menu those that open the dialog. */
function split(buttons: Button[]): { buttons: Button[]; menu: Button[] } {
  return {
    buttons: buttons.filter(({ action }) => action === "quick"),
    menu: buttons.filter(({ action }) => action !== "quick"),
  };
}

/** A row for each foe with the threats that are its alone, then one for each threat of several foes or none. */
export function foeRows(fight: Fight, whole: RoundInPlay, runs: boolean): TrackerRow[] {
  const { isGM } = game.user;
  const round = knownRound(whole);
  const ready = ownReady(fight, round);
  const stoppedBy = stoppedText(whole, round, isVisible);
  const showsHarm = runs || !!postOf(fight);
  const threats = round.threats.map((threat) => {
    const { id } = threat;
    const { text, victims, harm, clock } = threatened(threat, round);
    const stopped = stoppedBy(threat);
    const { buttons, menu } = split(stopped ? [] : ready.flatMap((each) => stopButtons(each, threat, round)));
    if (runs)
      menu.push(
        iconButton("editThreat", t("Threat.edit", { text }), "fa-pen", id),
        iconButton("removeThreat", t("Threat.remove", { text }), "fa-xmark", id),
      );
    const detail = line(dangerText({ text, victims, clock, harm: showsHarm ? harm : undefined }), stopped);
    // Counted among the foes that this user knows of, or a row of its own would hint at a hidden partner.
    return { view: { text, detail, buttons, menu }, behind: round.enemies.filter((enemy) => isBehind(threat, enemy)) };
  });
  const rows = round.enemies.map((enemy) => {
    const { actor, uuid, foe } = enemy;
    const { name } = foe;
    const combatant = fight.combat.combatants.find((each) => each.actor === actor);
    const { buttons, menu } = split(ready.flatMap((each) => attackButtons(each, enemy)));
    const write = { action: "addThreat", value: uuid, label: t("Field.threat"), name: t("Threat.addFor", { name }) };
    return {
      id: combatant?.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,
      dead: foe.status === "dead",
      down: foe.status !== "fighting",
      lines: compact(secretText(foe)),
      chips: compact(...statusChips(foe), hiddenChip(combatant), pendingChip(round, actor)),
      threats: threats.filter(({ behind }) => behind.length === 1 && behind[0] === enemy).map(({ view }) => view),
      buttons: compact<Button>(...buttons, runs && foe.status === "fighting" && write),
      menu: compact(
        ...menu,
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
  return [...rows, ...shared, ...nameOnlyRows(fight.combat, ["adventurer", "foe"])];
}
