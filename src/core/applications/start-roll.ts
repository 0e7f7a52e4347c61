import { openRoll, startRoll } from "../../games/range/applications/dialogs/roll-form.ts";
import { reachWarnings } from "../../games/range/applications/setbacks.ts";
import { roll } from "../../games/range/commands/roll.ts";
import { openCheck } from "../../games/worldlines/applications/dialogs/check-form.ts";
import { tdValues } from "../../games/worldlines/applications/dialogs/td-fields.ts";
import { check } from "../../games/worldlines/commands/check.ts";
import { standingTd } from "../../games/worldlines/data/checks.ts";
import { traitId } from "../../games/worldlines/data/text.ts";
import { findByName, quote } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { readCheckText, type CheckText } from "../../rules/table/check-text.ts";
import type { RollRequest } from "../../rules/table/kinds.ts";
import { findRollable } from "../../rules/worldlines/check.ts";
import { readDifficulty } from "../../rules/worldlines/difficulty.ts";
import { TRAITS } from "../../rules/worldlines/kinds.ts";
import { findActor, isActor, type AnyActor } from "../data/actors.ts";
import { characterType, isCharacter, myCharacters, type Character } from "../data/characters.ts";
import { t } from "../platform/language.ts";
import { select } from "./dialogs/fields.ts";
import { openForm } from "./dialogs/form-window.ts";

// Starting a roll in either game from somewhere other than the sheet: a link, a command, the hotbar or a request.

async function start(
  actor: Character,
  asked: Partial<CheckText> & { skill: string },
  atOnce: boolean,
): Promise<unknown> {
  const { skill, modifier = 0, td, partial, advantage = false, disadvantage = false } = asked;
  if (isActor(actor, "adventurer")) {
    if (td !== undefined || advantage || disadvantage) refuse("rangeTerms", { name: actor.name });
    return startRoll(actor, skill, atOnce, modifier);
  }
  if (atOnce) return check(actor, skill, { bonus: modifier, td, partial, advantage, disadvantage });
  return openCheck(actor, traitId(skill), {
    bonus: String(modifier),
    advantage,
    disadvantage,
    ...tdValues(readDifficulty({ td, partial }, standingTd())),
  });
}

/** The selected token's character, else the user's own, else all that a player plays. */
function rollers(): Character[] {
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ actor }) => actor);
  const [chosen] = [...selected, game.user.character].filter(isCharacter).filter((actor) => actor.isOwner);
  if (chosen) return [chosen];
  return game.user.isGM ? [] : myCharacters().filter((actor) => actor.type === characterType());
}

/** A journal link or a chat command. For a GM with no character in hand, it becomes a request. */
export async function rollText(text: string, atOnce: boolean): Promise<unknown> {
  if (!text.trim()) refuse("noCheckText");
  const asked = readCheckText(text);
  const actors = rollers();
  const [only] = actors;
  if (only && actors.length === 1) return start(only, asked, atOnce);
  if (game.user.isGM) return (await import("./dialogs/request-form.ts")).openRequest(asked);
  if (!only) refuse("noCharacter");
  return openForm({
    id: "who-rolls",
    title: t("Link.who"),
    view: () => ({
      sections: [
        {
          rows: [
            select(
              "who",
              t("Link.who"),
              actors.map(({ uuid, name }) => ({ value: uuid, label: name })),
            ),
          ],
        },
      ],
      submit: t("Creation.next"),
    }),
    submit: (values) => start(actors.find(({ uuid }) => uuid === values.text("who")) ?? only, asked, atOnce),
  });
}

/** A hotbar macro. It holds the skill's UUID, so it survives renaming. */
export async function rollItem(uuid: string, atOnce: boolean): Promise<unknown> {
  const item: unknown = await fromUuid(uuid);
  const actor = item instanceof Item ? item.actor : undefined;
  if (!(item instanceof Item) || !isCharacter(actor)) refuse("skillGone", { value: quote(uuid) });
  return start(actor, { skill: item.id ?? "" }, atOnce);
}

/** Answers a request. Its skill is only a suggestion, so the dialog lets the player pick another. */
export async function answer(
  wanted: AnyActor,
  request: RollRequest,
  answering: string,
  atOnce: boolean,
): Promise<unknown> {
  const actor = findActor(wanted);
  const { text = "", modifier = 0, difficulty = readDifficulty({}, standingTd()) } = request;
  if (isActor(actor, "adventurer")) {
    const skill = findByName(actor.system.now.skills, request.skill)?.id;
    if (atOnce && skill && !reachWarnings(request.skill ?? "").length)
      return roll(actor, skill, { modifier, text, answering });
    return openRoll(actor, undefined, { text, modifier: String(modifier), ...(skill && { skill }) }, { answering });
  }
  if (!isActor(actor, "worldliner")) return undefined;
  const suggested = traitId(request.skill);
  const known = findByName(actor.system.now.skills, suggested) ?? TRAITS.find((trait) => trait === suggested);
  const found = known ? findRollable(actor.system.now, suggested) : undefined;
  const skill = found && (found.skill?.id ?? found.trait);
  if (atOnce && skill) return check(actor, skill, { bonus: modifier, ...difficulty, text, answering });
  return openCheck(
    actor,
    undefined,
    { text, bonus: String(modifier), ...tdValues(difficulty), ...(skill && { skill }) },
    { answering },
  );
}

export async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  // Only the UUID goes in the script, so no name can become code.
  const script = `game.system.dialogs.roll(${JSON.stringify(item.uuid)}, { atOnce: event?.shiftKey });`;
  const macro =
    game.macros.find((each) => each.command === script && each.isOwner) ??
    (await getDocumentClass("Macro").create({ name: item.name, type: "script", img: item.img, command: script }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
