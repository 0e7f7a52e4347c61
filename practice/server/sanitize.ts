import { isPlainObject, type Source } from "../common/objects.ts";
import { ForcedReplacement, readEdit } from "../common/operators.ts";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const TAGS = words(`a abbr article aside b blockquote br button caption code col colgroup dd del details div dl dt em
  fieldset figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li mark meter nav ol option p
  pre progress q s section select small span strong sub summary sup table tbody td tfoot th thead time tr u ul`);
const ATTRIBUTES = words(`alt checked class colspan datetime disabled height href id max min name open role rowspan
  selected src start style title type value width`);

const HIDDEN_TEXT = /<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1\s*>|$)/gi;
const TAG = /<(\/?)([a-z][\w-]*)((?:[\s/](?:"[^"<]*"|'[^'<]*'|[^<>"'])*)?)>|</gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
/** A web address, or a relative one: nothing before its first slash could be, or could encode, a scheme. */
const SAFE_URL = /^(?:https?:|mailto:|data:image\/(?:png|jpeg|gif|webp)|[^:&/?#]*(?:[/?#]|$))/i;

function cleanAttributes(text: string): string {
  let cleaned = "";
  for (const [, rawName = "", ...values] of text.matchAll(ATTRIBUTE)) {
    const [name, value] = [rawName.toLowerCase(), values.find((candidate) => candidate !== undefined)];
    if (!ATTRIBUTES.has(name) && !/^(?:data|aria)-[\w-]+$/.test(name)) continue;
    if ((name === "href" || name === "src") && !SAFE_URL.test(value ?? "")) continue;
    cleaned += value === undefined ? ` ${name}` : ` ${name}="${value.replaceAll('"', "&quot;")}"`;
  }
  return cleaned;
}

/** Rebuilds every tag from lists of what is allowed. A `<` that starts no tag becomes text. */
function sanitizeHTML(html: string): string {
  return html
    .replace(HIDDEN_TEXT, "")
    .replace(TAG, (_, slash: string, name: string | undefined, attributes: string) => {
      if (name === undefined) return "&lt;";
      const tag = name.toLowerCase();
      return TAGS.has(tag) ? `<${slash}${tag}${slash ? "" : cleanAttributes(attributes)}>` : "";
    });
}

/** Sanitises, in place, the text at a path of a document or an update. `*` is a wildcard. */
export function sanitizePath(data: Source, [head, ...rest]: string[]): void {
  for (const [name, raw] of Object.entries(data)) {
    const { key, value } = readEdit(name, raw);
    if (head !== "*" && head !== key) continue;
    if (rest.length && (isPlainObject(value) || Array.isArray(value))) sanitizePath(value as Source, rest);
    if (rest.length || typeof value !== "string") continue;
    data[name] = raw instanceof ForcedReplacement ? new ForcedReplacement(sanitizeHTML(value)) : sanitizeHTML(value);
  }
}
