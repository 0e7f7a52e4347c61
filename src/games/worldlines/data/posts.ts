import { listing, namesOf, pair, storyLines } from "../../../core/data/posts.ts";
import type { Located } from "../../../core/data/types.ts";
import { line, quoted, signed, t } from "../../../core/platform/language.ts";
import type { Post } from "../../../rules/table/post-text.ts";
import { closeOf } from "../../../rules/worldlines/downtime-phase.ts";
import { TRAITS, type MomentumRoll } from "../../../rules/worldlines/kinds.ts";
import { teamTotal } from "../../../rules/worldlines/momentum.ts";
import type { Worldliner } from "../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "./actors.ts";
import type { CheckResult } from "./checks.ts";
import { damageOffer } from "./damage-offers.ts";
import { offerText } from "./damage-text.ts";
import { activityLines, dieText, gaugeTexts, momentumDice, teamName, verdictText } from "./text.ts";

function worldlinerLines(now: Worldliner): string[] {
  return [
    ...gaugeTexts(now),
    ...TRAITS.map((trait) =>
      line(
        dieText(trait, now.traits[trait]),
        ...now.skills.filter((skill) => skill.trait === trait).map(({ name, bonus }) => pair(name, signed(bonus))),
      ),
    ),
    ...listing(
      t("Field.equipment"),
      now.equipment.map(({ name, bonus, quantity: count }) =>
        pair(count === 1 ? name : t("Trade.several", { name, count }), signed(bonus)),
      ),
    ),
    ...listing(t("Phase.statuses"), namesOf(now.statuses)),
    ...listing(t("Consequence.heading"), namesOf(now.consequences)),
  ];
}

export function worldlinerPost({ name, system }: WorldlinerActor): Post {
  return { title: name, lines: [...worldlinerLines(system.now), ...storyLines(system.story)] };
}

export function checkPost(result: CheckResult, { title, lines }: Post): Post {
  const offer = damageOffer(result);
  return {
    title,
    lines: [...lines, t("Copy.result", { result: verdictText(result) }), ...(offer ? [offerText(offer)] : [])],
  };
}

export function downtimePost({ ledger, entry }: Located): Post {
  const downtime = ledger.root(entry);
  const title = t(closeOf(ledger, downtime) ? "Downtime.over" : "PlayMode.downtime");
  return { title: line(title, quoted(downtime.text)), lines: activityLines(downtime) };
}

export function momentumPost({ entry }: Located<MomentumRoll>, { title }: Post): Post {
  const lines = ([0, 1] as const).map((side) =>
    line(pair(teamName(side), teamTotal(entry.teams[side])), ...momentumDice(entry, side)),
  );
  return { title, lines };
}
