export const POST_FORMATS = ["bbcode", "markdown", "plain"] as const;
export type PostFormat = (typeof POST_FORMATS)[number];

/** Plain text to be pasted on a forum or in a chat. */
export interface Post {
  title: string;
  lines: string[];
}

const ESCAPES: Record<PostFormat, (text: string) => string> = {
  // Forums agree on no escape for a bracket, so it becomes its full-width twin, which none of them reads.
  bbcode: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
  markdown: (text) => text.replace(/[\\`*_[\]<>#|~&@!$]|:(?=\S)/g, "\\$&").replace(/^(\d*)([-+=.)])/, "$1\\$2"),
  plain: (text) => text,
};

/** Whatever users wrote stays text: it cannot open a tag, a link or a new block. */
export function formatPost({ title, lines }: Post, format: PostFormat): string {
  const [heading, ...items] = [title, ...lines].map((text) => ESCAPES[format](text.replace(/\s+/g, " ").trim()));
  if (format === "bbcode") return [`[b]${heading}[/b]`, ...items].join("\n");
  return format === "markdown"
    ? [`**${heading}**`, "", ...items.map((item) => `- ${item}`)].join("\n")
    : [heading, ...items].join("\n");
}
