import * as v from "valibot";
import { LIMITS, quote, requiredText } from "../../rules/input.ts";
import { choiceOption, flagOption, option, parseOptions, wholeOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { CLOCK_KINDS, draftClockEdit, MAX_SEGMENTS, newClockId, type Clock } from "../../rules/table/clocks.ts";
import { partyLedger } from "../data/actors.ts";
import { allClocks, findClock, mayEditClock } from "../data/clocks.ts";
import { writeClockEntry } from "./support/clocks.ts";
import { command } from "./support/command.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";

const OPTIONS = v.object({
  id: option((given: string) => requiredText(given, "clock", LIMITS.name)),
  name: option((given: string) => requiredText(given, "name", LIMITS.name)),
  size: wholeOption("segments", 1, MAX_SEGMENTS),
  kind: choiceOption("clockKind", CLOCK_KINDS),
  secret: flagOption("secret"),
});

function editableClock(wanted: string): Clock {
  const clock = findClock(wanted);
  return mayEditClock(clock) ? clock : refuse("gmOnly");
}

/** Changes the clock with this id, or else makes one. What is left out stays as it is. Resolves to its id. */
export const setClock = command(async (given: Given<typeof OPTIONS>): Promise<string> => {
  const { id: wanted, ...terms } = parseOptions(OPTIONS, given);
  if (terms.secret) requireGM();
  await findParty();
  const clocks = allClocks();
  let id = wanted ?? "";
  if (clocks.some((each) => each.id === id)) {
    const clock = editableClock(id);
    const now: Record<string, unknown> = { ...clock, secret: !!clock.secret };
    const set = Object.fromEntries(Object.entries(terms).filter(([key, to]) => to !== undefined && to !== now[key]));
    // A reveal fixes the name, so that undoing a secret renaming cannot show the one before.
    if (set.secret === false) set.name ??= clock.name;
    if (!Object.keys(set).length) return id;
    await writeClockEntry(draftClockEdit(partyLedger(), clock, set), terms.secret ?? clock.secret);
  } else {
    if (wanted && !(terms.name && terms.size)) refuse("unknownClock", { value: quote(wanted) });
    if (clocks.length >= LIMITS.list) refuse("tooMany", { field: "clocks", max: LIMITS.list });
    const name = requiredText(terms.name, "name");
    const set = { ...terms, name, size: terms.size ?? refuse("blank", { field: "segments" }) };
    id ||= newClockId(partyLedger(), clocks, set);
    await writeClockEntry(draftClockEdit(partyLedger(), { id, name }, set), terms.secret);
  }
  return id;
});

/** Takes a clock off the board. */
export const removeClock = command(async (wanted: string): Promise<void> => {
  const clock = editableClock(wanted);
  await writeClockEntry(draftClockEdit(partyLedger(), clock), clock.secret);
});
