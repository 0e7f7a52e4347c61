import { refuse } from "../../rules/refusal.ts";
import { readCheckText, type CheckText } from "../../rules/table/check-text.ts";
import { isBlankText } from "../../rules/typed-text.ts";
import { charactersOf, isCharacter, myCharacters, partyMembers } from "../data/characters.ts";
import { ownSkillName } from "../data/skill-names.ts";
import type { AnyActor } from "../data/types.ts";
import { t } from "../platform/language.ts";
import { currentGame } from "../registry.ts";
import { documentOptions, select } from "./dialogs/fields.ts";
import { openForm } from "./dialogs/form-window.ts";
import { openRequest } from "./dialogs/request-form.ts";

// Starting a roll from somewhere other than the sheet: a link, the chat box or the hotbar.

export async function startCharacterRoll(
  actor: AnyActor,
  asked: Partial<CheckText> & { skill: string },
  atOnce: boolean,
): Promise<unknown> {
  return charactersOf(actor)?.roll(actor, { ...asked, skill: ownSkillName(actor, asked.skill) }, atOnce);
}

/** The selected token's character, else the user's own, else all that a player plays. */
function rollers(): AnyActor[] {
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ actor }) => actor);
  const [chosen] = [...selected, game.user.character].filter(isCharacter).filter((actor) => actor.isOwner);
  if (chosen) return [chosen];
  return game.user.isGM ? [] : myCharacters().filter((actor) => actor.type === currentGame().characters.type);
}

/** A journal link or a chat command. For a GM it becomes a request, if it has stakes or no character is selected. */
export async function rollText(text: string, atOnce: boolean): Promise<unknown> {
  if (isBlankText(text)) refuse("noCheckText");
  const actors = rollers();
  const skills = (actors.length ? actors : partyMembers()).flatMap(
    (actor) => charactersOf(actor)?.skillNames([actor]) ?? [],
  );
  const asked = readCheckText(text, skills);
  const [only] = actors;
  if (game.user.isGM && asked.stakes) return openRequest(asked);
  if (only && actors.length === 1) return startCharacterRoll(only, asked, atOnce);
  if (game.user.isGM) return openRequest(asked);
  return askWhoRolls(actors, asked, atOnce);
}

/** Asks a player who has several characters which of them rolls. */
export function askWhoRolls(
  actors: AnyActor[],
  asked: Parameters<typeof startCharacterRoll>[1],
  atOnce: boolean,
): Promise<void> {
  const first = actors[0] ?? refuse("noCharacter");
  return openForm({
    id: "who-rolls",
    title: t("Link.who"),
    view: () => ({
      rows: [select("who", t("Link.who"), documentOptions(actors))],
      submit: t("Creation.next"),
    }),
    submit: (values) =>
      startCharacterRoll(actors.find(({ uuid }) => uuid === values.text("who")) ?? first, asked, atOnce),
  });
}
