import type { RollRequest } from "../../rules/table/kinds.ts";
import { answerOf, isAway, isClosed } from "../../rules/table/requests.ts";
import { t } from "../platform/language.ts";
import { entryTypeOf } from "../registry.ts";
import type { Tone } from "../views/widgets.ts";
import { actorAt } from "./actors.ts";
import { loadedLedgers } from "./archive.ts";
import { archivedShare } from "./archived-shares.ts";
import { linkLabels } from "./links.ts";
import type { Sees } from "./secrets.ts";
import type { Located } from "./types.ts";

const TONES = { open: "partial", averted: "good", happened: "harm" } as const;

/** One success averts the stakes. They come true once nobody is awaited and every answer has failed for good. */
function stateOf({ ledger: party, entry: request }: Located<RollRequest>, sees: Sees): keyof typeof TONES {
  const isOver = isClosed(party, request) || !!archivedShare(party);
  const results = request.members.flatMap(({ uuid }) => {
    const actor = actorAt(uuid);
    // How someone who has since been deleted answered is not known.
    if (!actor) return archivedShare(party) ? [undefined] : [];
    for (const ledger of loadedLedgers(actor)) {
      const entry = answerOf(ledger, request);
      // A hidden answer decides nothing for those who cannot see it.
      if (entry)
        return [sees(ledger, entry) ? entryTypeOf(entry).roll?.succeeds?.({ actor, ledger, entry }) : undefined];
    }
    return isOver || isAway(party, uuid) ? [] : [undefined];
  });
  if (results.includes(true)) return "averted";
  return results.includes(undefined) || !(results.length || isClosed(party, request)) ? "open" : "happened";
}

/** A request's stakes as they stand, if it has any. */
export function stakesOf(found: Located<RollRequest>, sees: Sees): { text: string; tone: Tone } | undefined {
  const { stakes } = found.entry;
  if (!stakes) return undefined;
  const state = stateOf(found, sees);
  return { text: t(`Stakes.${state}`, { stakes: linkLabels(stakes) }), tone: TONES[state] };
}

/** A request's failure, unless it has only its stakes. */
export function failureOf({ text, stakes }: RollRequest): string | undefined {
  return text === stakes ? undefined : text;
}
