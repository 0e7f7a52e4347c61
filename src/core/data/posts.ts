import { oneOf, quote } from "../../rules/input.ts";
import { Note } from "../../rules/ledger/kinds.ts";
import { refuse } from "../../rules/refusal.ts";
import { formatPost, POST_FORMATS, type Post, type PostFormat } from "../../rules/table/post-text.ts";
import { t } from "../platform/language.ts";
import { textOf } from "../platform/markup.ts";
import { entryTypeOf } from "../registry.ts";
import { actorsNamed } from "./actor-names.ts";
import { findActor } from "./actors.ts";
import { charactersOf } from "./characters.ts";
import { describeEntry, labelled } from "./descriptions.ts";
import { linkLabels } from "./links.ts";
import { findEntry, isVisible, nameOf } from "./secrets.ts";
import type { ActorLike, AnyActor, Located } from "./types.ts";

// A card or a character as text for a forum or a chat.

/** "Heading: a, b", or nothing when there is nothing to list. */
export function listing(name: string, items: readonly string[]): string[] {
  return items.length ? [labelled(name, items.join(", "))] : [];
}

/** "Fatigue 3". */
export function pair(source: string, value: string | number): string {
  return t("Modifier.line", { source, value });
}

export function namesOf(things: readonly { name: string }[]): string[] {
  return things.map(({ name }) => name).filter(Boolean);
}

/** The story without its secret blocks, which are not for a forum. */
export function storyLines(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  const story = textOf(body.innerHTML).trim();
  return story ? listing(t("Tab.story"), [story]) : [];
}

function cardPost(found: Located): Post {
  const { actor, ledger, entry } = found;
  const followUps = ledger.followUps(entry).filter((each) => !each.rider && isVisible(ledger, each));
  const story = followUps.findLast(Note.is)?.text;
  const usual = {
    title: labelled(nameOf(actor, entry), describeEntry(ledger, entry)),
    lines: followUps.filter((each) => !Note.is(each)).map((each) => describeEntry(ledger, each)),
  };
  return { story, ...(entryTypeOf(entry).post?.(found, usual) ?? usual) };
}

function characterPost(actor: AnyActor): Post {
  const name = nameOf(actor);
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("notOwner", { name });
  return charactersOf(actor)?.post(actor) ?? refuse("notCharacter", { name: quote(name) });
}

/** A card (by its id) or a character, ready to paste. */
export function postText(subject: ActorLike, format: PostFormat = "plain"): string {
  // A name may hold a "#" too.
  const isId = typeof subject === "string" && subject.includes("#") && !actorsNamed(subject).length;
  const post = isId ? cardPost(findEntry(subject)) : characterPost(findActor(subject));
  return formatPost(
    { title: linkLabels(post.title), story: linkLabels(post.story ?? ""), lines: post.lines.map(linkLabels) },
    oneOf(format, "format", POST_FORMATS),
  );
}
