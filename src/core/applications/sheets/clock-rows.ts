import type { Clock } from "../../../rules/table/clocks.ts";
import { removeClock, setClock } from "../../commands/set-clock.ts";
import { tick } from "../../commands/tick.ts";
import { countText, findClock, mayEditClock } from "../../data/clocks.ts";
import { line, t } from "../../platform/language.ts";
import type { ClockRow } from "../../views/board.ts";
import type { Handlers } from "../../views/widgets.ts";
import { openClock } from "../dialogs/clock-form.ts";

export function clockRow(clock: Clock): ClockRow {
  const { name, size, filled, kind, secret } = clock;
  const kindName = kind && t(`Clock.kind.${kind}`);
  return {
    ...clock,
    count: countText(clock),
    detail: line(kindName !== name && kindName, secret && t("Field.secret"), filled === size && t("Clock.filled")),
    mayEdit: mayEditClock(clock),
  };
}

export const CLOCK_ACTIONS: Handlers<unknown> = {
  tick: (_sheet, { value = "" }) => tick(value, 1),
  untick: (_sheet, { value = "" }) => tick(value, -1),
  editClock: (_sheet, { value }) => openClock(value),
  revealClock: (_sheet, { value }) => setClock({ id: findClock(value).id, secret: false }),
  removeClock: (_sheet, { value = "" }) => removeClock(value),
};
