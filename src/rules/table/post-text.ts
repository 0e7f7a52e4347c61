export const POST_FORMATS = ["bbcode", "markdown", "plain"] as const;
export type PostFormat = (typeof POST_FORMATS)[number];

/** Plain text to be pasted on a forum or in a chat. */
export interface Post {
  title: string;
  /** Prose, which comes before the lines and keeps its paragraphs. */
  story?: string;
  lines: string[];
}

const ESCAPES: Record<PostFormat, (text: string) => string> = {
  // Forums agree on no escape for a bracket, so it becomes its full-width twin, which none of them reads.
  bbcode: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
  markdown: (text) => text.replace(/[\\`*_[\]<>#|~&@!$]|:(?=\S)/g, "\\$&").replace(/^(\d*)([-+=.)])/, "$1\\$2"),
  plain: (text) => text,
};

export function paragraphsOf(text = ""): string[] {
  return text.split(/[\r\n]+/).filter((paragraph) => paragraph.trim());
}

/** Whatever users wrote stays text: it cannot open a tag, a link or a new block. */
export function formatPost({ title, story, lines }: Post, format: PostFormat): string {
  const escape = (text: string): string => ESCAPES[format](text.replace(/\s+/g, " ").trim());
  const isMarkdown = format === "markdown";
  const heading = { bbcode: `[b]${escape(title)}[/b]`, markdown: `**${escape(title)}**`, plain: escape(title) }[format];
  const items = lines.map((text) => (isMarkdown ? "- " : "") + escape(text));
  if (!story) return [heading, ...(isMarkdown ? [""] : []), ...items].join("\n");
  return [heading, ...paragraphsOf(story).map(escape), items.join("\n")].join("\n\n").trimEnd();
}
