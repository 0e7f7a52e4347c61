import type { Clock } from "../../../rules/table/clocks.ts";
import { removeClock, setClock } from "../../commands/set-clock.ts";
import { tick } from "../../commands/tick.ts";
import { countText, findClock, mayEditClock, visibleClocks } from "../../data/clocks.ts";
import { line, t } from "../../platform/language.ts";
import type { BoardSection, ClockRow } from "../../views/board.ts";
import { compact, type Button, type Handlers } from "../../views/widgets.ts";
import { iconButton } from "../buttons.ts";
import { openClock } from "../dialogs/clock-form.ts";

function clockRow(clock: Clock): ClockRow {
  const { id, name, size, filled, kind, secret } = clock;
  const kindName = kind && t(`Clock.kind.${kind}`);
  const item = (action: string, label: string, icon: string): Button => ({ action, label, icon, value: id });
  return {
    id,
    name,
    size,
    filled,
    kind,
    count: countText(clock),
    detail: line(kindName !== name && kindName, secret && t("Field.secret"), filled === size && t("Clock.filled")),
    buttons: [
      { ...iconButton("untick", t("Clock.untick", { name }), "fa-minus", id), barred: !filled },
      { ...iconButton("tick", t("Clock.tick", { name }), "fa-plus", id), barred: filled === size },
    ],
    menu: mayEditClock(clock)
      ? compact(
          secret && item("revealClock", t("Clock.reveal"), "fa-eye"),
          item("editClock", t("Clock.edit"), "fa-pen"),
          item("removeClock", t("Clock.remove"), "fa-trash"),
        )
      : [],
  };
}

/** The board's clocks, if this user can see any. */
export function clockSections(): BoardSection[] {
  const clocks = visibleClocks().map(clockRow);
  return clocks.length ? [{ id: "clocks", icon: "fa-chart-pie", heading: t("Clock.heading"), clocks }] : [];
}

export const CLOCK_ACTIONS: Handlers<unknown> = {
  tick: (_sheet, { value = "" }) => tick(value, 1),
  untick: (_sheet, { value = "" }) => tick(value, -1),
  editClock: (_sheet, { value }) => openClock(value),
  revealClock: (_sheet, { value }) => setClock({ id: findClock(value).id, secret: false }),
  removeClock: (_sheet, { value = "" }) => removeClock(value),
};
