import { t } from "../../../core/platform/language.ts";
import { compact, type Chip } from "../../../core/views/widgets.ts";
import { liftStatus } from "../commands/lift-status.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { standingTd } from "../data/checks.ts";
import { modeOfPlay } from "../data/modes-of-play.ts";
import { tdText } from "../data/text.ts";

/** The mode of play, and the standing TD if there is one. */
export function sceneChips(): Chip[] {
  const standing = standingTd();
  return compact<Chip>({ label: t(`PlayMode.${modeOfPlay()}`) }, standing && { label: tdText(standing) });
}

/** An owner ends a status by clicking its chip. */
export function statusChips(actor: WorldlinerActor): Chip[] {
  return actor.system.now.statuses.map(({ id, name }) => ({
    label: name,
    tone: "partial",
    ...(actor.isOwner && {
      action: "lift",
      value: `${actor.uuid} ${id}`,
      icon: "fa-xmark",
      name: t("Worldliner.lift", { name }),
    }),
  }));
}

/** Ends the status whose chip was clicked. `value` is the actor's UUID, a space and the status's id. */
export function liftChip(value = ""): Promise<void> {
  const [uuid = "", id = ""] = value.split(" ");
  return liftStatus(uuid, id);
}
