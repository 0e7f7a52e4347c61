import { meter, woundChip } from "../../../games/range/applications/condition.ts";
import { unresolvedRows } from "../../../games/range/applications/pending.ts";
import { SETBACK_ACTIONS, setbackButtons, setbackText } from "../../../games/range/applications/setbacks.ts";
import { apply } from "../../../games/range/commands/combat/apply.ts";
import { discard } from "../../../games/range/commands/combat/discard.ts";
import { pass } from "../../../games/range/commands/combat/pass.ts";
import { overrule } from "../../../games/range/commands/overrule.ts";
import { findAdventurer } from "../../../games/range/data/actors.ts";
import { openSetbacks } from "../../../games/range/data/setbacks.ts";
import { endDowntime } from "../../../games/worldlines/commands/end-downtime.ts";
import { findWorldliner } from "../../../games/worldlines/data/actors.ts";
import { standingTd } from "../../../games/worldlines/data/checks.ts";
import { modeOfPlay } from "../../../games/worldlines/data/modes-of-play.ts";
import { tdText } from "../../../games/worldlines/data/text.ts";
import { isAway } from "../../../rules/table/requests.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { GAUGES } from "../../../rules/worldlines/kinds.ts";
import { close } from "../../commands/close.ts";
import { setAway } from "../../commands/set-away.ts";
import { actorAt, isActor, partyLedger } from "../../data/actors.ts";
import { myCharacters, partyMembers, type Character } from "../../data/characters.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import { gmChores, helpable, openAftermaths, waitsOn, type Wait } from "../../data/waits.ts";
import { ago, line, t } from "../../platform/language.ts";
import { currentGame, isGmless } from "../../platform/settings.ts";
import { iconButton } from "../chat/card-buttons.ts";
import { NEWCOMER_ACTIONS, newcomerButtons } from "../chat/welcome-card.ts";
import { compact, type Button, type Chip } from "../widgets.ts";
import type { ScreenSheet } from "./actor-sheet.ts";
import { HISTORY_ACTIONS, historyContext } from "./history.ts";
import { openSheet } from "./open.ts";
import type { Screen } from "./screen.ts";

const MOST_THREADS = 50;

function member(actor: Character): object {
  const { name, img, uuid } = actor;
  const away = isAway(partyLedger(), uuid);
  const condition = (): Chip[] => {
    if (isActor(actor, "adventurer")) return actor.system.now.wounds.map(woundChip);
    const { now } = actor.system;
    const gauges = GAUGES.map(
      (type) => now[type] && { label: t("Worldliner.gauge", { name: t(`Field.${type}`), ...now[type] }) },
    );
    return compact<Chip>(...gauges, ...now.statuses.map((status): Chip => ({ label: status.name, tone: "partial" })));
  };
  return {
    name,
    img,
    uuid,
    opens: actor.visible,
    fatigue: isActor(actor, "adventurer") && meter("fatigue", actor.system.now.fatigue),
    chips: compact<Chip>(away && { label: t("Away.chip"), icon: "fa-moon" }, ...condition()),
    tools: compact(
      isPlayedByUser(actor) &&
        iconButton(
          away ? "back" : "away",
          t(away ? "Away.markBack" : "Away.mark", { name }),
          away ? "fa-sun" : "fa-moon",
          uuid,
        ),
    ),
  };
}

function awaitedRow({ actor, what, since, card, buttons = [], close }: Wait): object {
  return {
    text: line(actor.name, what),
    detail: since && t("Wait.since", { when: ago(since) }),
    buttons: compact<Button>(
      ...buttons,
      card && { action: "openCard", value: card, label: t("Wait.actFor") },
      close && {
        ...close,
        label: t(close.action === "closeCall" ? "Request.closeForAll" : "Request.close"),
        icon: "fa-xmark",
        look: "icon",
      },
    ),
  };
}

function threadSection(option: "twist" | "giveUp", icon: string): object {
  const rows = openSetbacks(option, MOST_THREADS).map((thread) => ({
    text: setbackText(thread),
    detail: thread.end && t("Setback.isSolved"),
    buttons: setbackButtons(thread),
  }));
  return {
    id: option,
    icon,
    heading: t(`Board.${option}.heading`),
    empty: !rows.length && t(`Board.${option}.empty`),
    rows,
  };
}

function consequenceSection(party: readonly Character[]): object {
  const rows = party.flatMap((actor) =>
    isActor(actor, "worldliner")
      ? actor.system.now.consequences.map(({ name }) => ({ text: line(actor.name, name) }))
      : [],
  );
  return {
    id: "consequences",
    icon: "fa-scale-balanced",
    heading: t("Consequence.heading"),
    empty: !rows.length && t("Consequence.empty"),
    rows,
  };
}

function sections(): object[] {
  const { isGM } = game.user;
  const party = partyMembers();
  const mine = isGM ? [] : myCharacters();
  const waits = waitsOn(isGM ? party.filter(({ uuid }) => !isAway(partyLedger(), uuid)) : mine);
  const cards = [...new Set([...(isGM ? gmChores() : waits.flatMap(({ card }) => card ?? [])), ...openAftermaths()])];
  const rows = [
    ...(isGM
      ? []
      : waits.flatMap(({ actor, what, buttons }) => (buttons ? [{ text: line(actor.name, what), buttons }] : []))),
    ...(isGM ? party : mine).flatMap((actor) =>
      isActor(actor, "adventurer")
        ? unresolvedRows(actor).map((row) => ({ ...row, text: line(actor.name, row.text) }))
        : [],
    ),
  ];
  const helps = isGM ? [] : [...new Set(helpable(mine))].filter((id) => !cards.includes(id));
  const range = currentGame() === "range";
  return compact<object>(
    {
      id: "waiting",
      icon: "fa-bell",
      heading: t("Board.waiting"),
      empty: !cards.length && !rows.length && t("Board.nothingWaiting"),
      cards,
      rows,
    },
    isGM && {
      id: "awaited",
      icon: "fa-hourglass-half",
      heading: t("Board.awaited"),
      empty: !waits.length && t("Board.nobodyAwaited"),
      rows: waits.map(awaitedRow),
    },
    helps.length && { id: "help", icon: "fa-handshake-angle", heading: t("Board.help"), cards: helps },
    {
      id: "party",
      icon: "fa-people-group",
      heading: t("Board.party"),
      empty: !party.length && t("Board.nobody"),
      members: party.map(member),
    },
    !range && consequenceSection(party),
    range && threadSection("twist", "fa-shuffle"),
    range && threadSection("giveUp", "fa-ban"),
  );
}

function tools(): Button[] {
  const { isGM } = game.user;
  const range = currentGame() === "range";
  return compact<Button>(
    isGM && { action: "request", label: t("Request.ask"), icon: "fa-bullhorn" },
    range && { action: "partyRest", label: t("PartyRest.call"), icon: "fa-fire" },
    isGM && range && { action: "adjust", label: t("Adjust.title"), icon: "fa-scale-balanced" },
    isGM && !range && { action: "standingTd", label: t("Scene.standingTd"), icon: "fa-bullseye" },
    isGM &&
      !range &&
      (openDowntime(partyLedger())
        ? { action: "endDowntime", label: t("Downtime.close") }
        : { action: "startDowntime", label: t("Downtime.start"), icon: "fa-mug-hot" }),
  );
}

const calls = (): Promise<typeof import("../dialogs/request-form.ts")> => import("../dialogs/request-form.ts");
const scenes = (): Promise<typeof import("../../../games/worldlines/applications/dialogs/scene-forms.ts")> =>
  import("../../../games/worldlines/applications/dialogs/scene-forms.ts");

export const screen: Screen<ScreenSheet> = {
  context(sheet) {
    const worldlines = currentGame() === "worldlines";
    const standing = standingTd();
    return {
      actor: sheet.actor,
      tools: tools(),
      chips: compact<Chip>(
        worldlines && { label: t(`PlayMode.${modeOfPlay()}`) },
        worldlines && standing && { label: tdText(standing) },
        isGmless() && { label: t("Setting.gmless.name") },
      ),
      sections: sections(),
      starters: newcomerButtons().map((button) => ({ ...button, look: "quiet" })),
      ...historyContext(sheet),
    };
  },
  actions: {
    ...HISTORY_ACTIONS,
    ...SETBACK_ACTIONS,
    ...NEWCOMER_ACTIONS,
    openActor: (_sheet, { value }) => openSheet(actorAt(value)),
    away: (_sheet, { value = "" }) => setAway(value, true),
    back: (_sheet, { value = "" }) => setAway(value, false),
    act: async (_sheet, { value = "" }) =>
      (await import("../../../games/range/applications/dialogs/roll-form.ts")).openRoll(findAdventurer(value)),
    check: async (_sheet, { value = "" }) =>
      (await import("../../../games/worldlines/applications/dialogs/check-form.ts")).openCheck(findWorldliner(value)),
    pass: (_sheet, { value = "" }) => pass(value),
    apply: (_sheet, { value = "" }) => apply(value),
    discard: (_sheet, { value = "" }) => discard(value),
    closeRoll: (_sheet, { value = "" }) => overrule(value, "failure"),
    closeCall: (_sheet, { value = "" }) => close(value),
    request: async () => (await calls()).openRequest(),
    partyRest: async () => (await calls()).openPartyRest(),
    adjust: async () => (await import("../../../games/range/applications/dialogs/adjust-form.ts")).openAdjust(),
    standingTd: async () => (await scenes()).openStandingTd(),
    startDowntime: async () => (await scenes()).openStartDowntime(),
    endDowntime: () => endDowntime(),
  },
};
