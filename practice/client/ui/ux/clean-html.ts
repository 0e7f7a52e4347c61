import { parseHTML } from "../dom.ts";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const TAGS = words(`a abbr article aside b blockquote br button caption cite code col colgroup datalist dd del details
  div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li
  main mark meter nav ol optgroup option output p pre progress prose-mirror q s section select small span strong sub
  summary sup table tbody td textarea tfoot th thead time tr u ul`);

const ATTRIBUTES = words(`alt autofocus checked class cols colspan datetime dir disabled draggable for height hidden
  href id inert label lang list max maxlength min multiple name open placeholder readonly required role rows rowspan
  selected size src step style tabindex title toggled type value width`);

function isAllowed({ name, value }: Attr): boolean {
  if (name !== "href" && name !== "src") return ATTRIBUTES.has(name) || /^(data|aria)-/.test(name);
  const protocol = URL.canParse(value, location.href) ? new URL(value, location.href).protocol : "";
  return ["http:", "https:", "mailto:"].includes(protocol) || (name === "src" && protocol === "data:");
}

/** Keeps only known-harmless elements and attributes. */
export function cleanHTML(html: string): string {
  const template = parseHTML(html);
  for (const node of template.content.querySelectorAll("*")) {
    if (!(node instanceof HTMLElement) || !TAGS.has(node.localName)) node.remove();
    else for (const attribute of [...node.attributes]) if (!isAllowed(attribute)) node.removeAttributeNode(attribute);
  }
  return template.innerHTML;
}
