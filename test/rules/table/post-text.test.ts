import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPost } from "../../../src/rules/table/post-text.ts";
import { SEEDED } from "./support.ts";

const MARKUP = ["[b]", "[/b]", "[url=x]", "**", "_", "`", "<i>", "![a](b)", "@all", "&lt;", "\\", "||", "~~", "://"];
const BLOCKS = ["\n", "\r\n", "\u2028", "    ", "# ", "> ", "- ", "+ ", "1. ", "2) ", "---", "==="];
const text = fc
  .array(fc.oneof(fc.constantFrom(...MARKUP, ...BLOCKS), fc.string({ unit: "grapheme", maxLength: 4 })))
  .map((pieces) => pieces.join(""));
const posts = fc.record({ title: text, lines: fc.array(text, { maxLength: 4 }) });

const oneLine = (typed: string) => typed.split(/\s+/).filter(Boolean).join(" ");

test("a post has a title and a line for each line", () => {
  const post = { title: "Ada", lines: ["Melee: 3 + 4", "-1 for [fog]"] };
  expect(formatPost(post, "plain")).toBe("Ada\nMelee: 3 + 4\n-1 for [fog]");
  expect(formatPost(post, "bbcode")).toBe("[b]Ada[/b]\nMelee: 3 + 4\n-1 for ［fog］");
  expect(formatPost(post, "markdown")).toBe("**Ada**\n\n- Melee: 3 + 4\n- \\-1 for \\[fog\\]");
});

test("in BBCode the title's tag is the only one, and no word is lost", () => {
  fc.assert(
    fc.property(posts, (post) => {
      const made = formatPost(post, "bbcode");
      expect(made).toMatch(/^\[b\][^[\]\n]*\[\/b\][^[\]]*$/);
      const shown = made.replace(/\[\/?b\]/g, "").normalize("NFKC");
      expect(shown.split("\n")).toEqual([post.title, ...post.lines].map((line) => oneLine(line).normalize("NFKC")));
    }),
    SEEDED,
  );
});

test("in Markdown every sign is escaped, and each line reads as it was typed", () => {
  const ESCAPED = /\\([!-/:-@[-`{-~])/g;
  fc.assert(
    fc.property(posts, (post) => {
      const [heading, gap, ...items] = formatPost(post, "markdown").split("\n");
      const texts = [/^\*\*(.*)\*\*$/.exec(heading!)![1]!, ...items.map((item) => /^- (.*)$/.exec(item)![1]!)];
      expect(gap).toBe("");
      expect(texts.map((each) => each.replace(ESCAPED, "$1"))).toEqual([post.title, ...post.lines].map(oneLine));
      for (const each of texts)
        expect(each.replace(ESCAPED, "x")).not.toMatch(/[\\`*_[\]<>#|~&@]|:\/\/|^[-+=\s]|^\d+[.)]/);
    }),
    SEEDED,
  );
});
