import { errorMessage } from "../../../../core/applications/buttons.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Section } from "../../../../core/applications/dialogs/form.ts";
import { partyLedger } from "../../../../core/data/actors.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, listed, t } from "../../../../core/platform/language.ts";
import { notify } from "../../../../core/platform/markup.ts";
import { currentHide } from "../../../../rules/ledger/visibility.ts";
import { hasBegun } from "../../../../rules/range/combat/actions.ts";
import { rewoundDepartures } from "../../../../rules/range/combat/departures.ts";
import { offersKill } from "../../../../rules/range/combat/foe.ts";
import type { Departures, RoundSummary } from "../../../../rules/range/combat/kinds.ts";
import { actionsInRound } from "../../../../rules/range/combat/rounds.ts";
import { isTouched, summariseActions, summariseFoe, summariseRound } from "../../../../rules/range/combat/summary.ts";
import { endRounds } from "../../commands/combat/end-fight.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { readFight } from "../../data/fights.ts";
import { tellSummary, withSeenRolls } from "../../data/round-story.ts";
import { readRound, type RoundInPlay } from "../../data/rounds.ts";
import { withDueTicks } from "../../data/threat-ticks.ts";
import { pendingText } from "../pending.ts";
import { decisionsOf, ResolveControls } from "./resolve-controls.ts";

/** The summary that resolving would post, with what this user may know besides, and every foe that could still flee. */
function preview(round: RoundInPlay, { proposal, known }: ResolveControls): RoundSummary {
  const { isGM } = game.user;
  const summary = summariseRound(round, proposal, isGM);
  const foes = proposal.foes.flatMap((each) => {
    const { uuid, foe } = each.enemy;
    const told = summariseFoe(proposal, each);
    const isShown = isGM
      ? foe.status === "fighting" || isTouched(told)
      : foe.status === "fighting" && !foe.fleeing && known.enemies.some((enemy) => enemy.uuid === uuid);
    return isShown ? [told] : [];
  });
  const threats = withDueTicks(summary.threats, round.threats).filter(({ id }) =>
    known.threats.some((threat) => threat.id === id),
  );
  return { ...summary, foes, threats };
}

function story(round: RoundInPlay, controls: ResolveControls): Section[] {
  const { isGM } = game.user;
  const { known, phrases } = controls;
  const summary = preview(round, controls);
  // The first paragraphs are the actions, in this order.
  const actors = known.fighters.flatMap((fighter) => summariseActions(fighter, round.id).map(() => fighter.actor));
  const paragraphs = tellSummary(withSeenRolls(summary), { secrets: isGM, beforehand: !isGM, controls });
  return paragraphs.map(({ text, detail, threat, foe }, index): Section => {
    const actor = actors[index];
    const behind = foe ? [foe] : (known.threats.find(({ id }) => id === threat?.id)?.foes ?? []);
    const enemy = known.enemies.find(({ uuid }) => behind.some((each) => each.uuid === uuid));
    return {
      passage: {
        parts: phrases.parts(text),
        img: (actor ?? enemy?.actor)?.img,
        icon: "fa-bolt",
        // A summary does not hold a hidden roll's effects.
        detail: line(detail, actor && summary.deeds[index]?.did === "hidden" && pendingText(actor, round.id)),
      },
      rows: threat ? controls.victimBoxes(threat) : [],
    };
  });
}

/** The names in each of the warnings about what is left to do. */
function unfinished({ fighters, id }: RoundInPlay): Record<string, string> {
  const names = (test: (fighter: (typeof fighters)[number]) => boolean): string =>
    listed(fighters.filter(test).map(({ adventurer }) => adventurer.name));
  const seen = ({ actions, ledger }: (typeof fighters)[number]): typeof actions =>
    actions.filter(({ roll }) => isVisible(ledger, roll));
  return {
    notActed: names(({ ledger, away }) => !away && !actionsInRound(ledger, id).length),
    unsettled: names((fighter) => seen(fighter).some(({ outcome }) => outcome === "open")),
    killOffered: names((fighter) => seen(fighter).some((action) => offersKill(action) && !action.kill)),
    unrevealed: names((fighter) =>
      seen(fighter).some(({ ledger, roll }) => currentHide(ledger, roll)?.mode === "blind"),
    ),
  };
}

export function openResolve(combat: AnyCombat, number: number, ending: boolean): Promise<void> {
  const now = (): RoundInPlay => readRound(readFight(combat), number);
  let isAfresh = false;
  const earlier = (): Departures | undefined =>
    isAfresh ? undefined : rewoundDepartures(partyLedger(), combat.id ?? "", number);
  return openForm({
    id: `resolve-${combat.id}-${number}-${ending}`,
    title: t(ending ? "Resolve.endTitle" : "Resolve.title", { round: number }),
    width: 520,
    partial: "ff-resolve",
    view(values) {
      const round = now();
      if (readFight(combat).acting > number) return { number, ending, isResolved: true };
      if (ending && !hasBegun(round.fighters, round.id)) return { number, ending, isEmpty: true };
      const rewound = earlier();
      const controls = new ResolveControls(round, decisionsOf(round, values, rewound), values);
      return {
        number,
        ending,
        banner: t("Resolve.banner", { round: number }),
        sections: story(round, controls),
        rewound,
        ...unfinished(controls.known),
      };
    },
    actions: {
      victims: (values, id) => values.set("unfolded", values.get("unfolded") === id ? "" : id),
      afresh(values) {
        isAfresh = true;
        values.touched.clear();
      },
    },
    async submit(values) {
      try {
        await (ending ? endRounds : resolveRound)(combat, { round: number, ...decisionsOf(now(), values, earlier()) });
      } catch (error) {
        if (Reflect.get(Object(error), "code") !== "roundUnseen") throw error;
        notify("warn", errorMessage(error));
        await openResolve(combat, readFight(combat).acting, true);
      }
    },
  });
}
