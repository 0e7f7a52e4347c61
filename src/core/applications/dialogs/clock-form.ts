import { CLOCK_KINDS, ticked } from "../../../rules/table/clocks.ts";
import { setClock } from "../../commands/set-clock.ts";
import type { WantedTick } from "../../commands/support/clocks.ts";
import { clockText, findClock, visibleClocks } from "../../data/clocks.ts";
import { line, t } from "../../platform/language.ts";
import { namedOptions, noneOption, numberInput, optionsFor, select, type Cell } from "./fields.ts";
import { openForm } from "./form-window.ts";
import type { Values } from "./values.ts";

/** The dialog that changes a clock, or without an id makes one. */
export function openClock(id?: string): Promise<void> {
  const { name, size = 6, kind = "danger", secret = false } = id ? findClock(id) : {};
  return openForm({
    id: `clock-${id ?? "new"}`,
    title: name ?? t("Clock.add"),
    values: { name, size, kind, secret },
    partial: "ff-clock",
    view: () => ({ options: optionsFor("Clock.kind", CLOCK_KINDS) }),
    submit(values) {
      const terms = {
        name: values.text("name"),
        size: values.text("size"),
        kind: values.oneOf("kind", CLOCK_KINDS),
        secret: values.ticked("secret"),
      };
      // What is left alone is not sent, so that another user's change to it stands.
      return setClock({ id: id && findClock(id).id, ...values.changed(terms, !id) });
    },
  });
}

/** The rows that let another dialog tick a clock, with what that would do now. Without clocks there are none. */
export function tickRows(values: Values, prefix = ""): Cell[][] {
  const clocks = visibleClocks();
  const options = [noneOption(), ...namedOptions(clocks)];
  const chosen = values.choice(`${prefix}clock`, options);
  const clock = clocks.find(({ id }) => id === chosen);
  const field = select(`${prefix}clock`, t("Clock.ticks"), options);
  if (!clock) return clocks.length ? [[field]] : [];
  if (values.get(`${prefix}ticks`) === undefined) values.set(`${prefix}ticks`, "1");
  const preview = clockText(ticked(clock, values.number(`${prefix}ticks`) ?? 0));
  const hint = line(preview, clock.secret && t("Field.secret"));
  return [[{ ...field, hint }, numberInput(`${prefix}ticks`, t("Field.ticks"))]];
}

/** The option `clock`, from `tickRows`. */
export function tickOf(values: Values, prefix = ""): WantedTick | undefined {
  const id = values.optional(`${prefix}clock`);
  return id && { id, by: values.text(`${prefix}ticks`) };
}
