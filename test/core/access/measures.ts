// Each of these runs in the page, on a screen's elements, so it can use nothing outside itself.

/** Text under 4.5:1. Unlike axe-core, this also judges text on a gradient or scrolled out of view. */
export function faintText(roots: Element[]): string[] {
  const colours = (css: string) =>
    [...css.matchAll(/rgba?\(([^)]+)\)/g)].map(([, list]) => list!.split(",").map(Number));
  const over = ([r, g, b, alpha = 1]: number[], under: number[], opacity = 1) =>
    [r!, g!, b!].map((value, at) => value * alpha * opacity + under[at]! * (1 - alpha * opacity));
  const luminance = (colour: number[]) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = colour[at]! / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
  const grounds = (element: Element | null): number[][] => {
    // What lies behind our own surfaces is Foundry's, and could be any colour.
    if (!element?.closest(".fail-forward")) return [0, 255].map((grey) => [grey, grey, grey]);
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return [
      ...colours(backgroundImage),
      ...colours(backgroundColor).slice(0, Number(backgroundImage === "none")),
    ].flatMap((layer) =>
      layer.length === 3 ? [layer] : grounds(element.parentElement).map((under) => over(layer, under)),
    );
  };
  return roots
    .flatMap((root) => [...(root.querySelector(".window-content") ?? root).querySelectorAll("*")])
    .filter(
      (element) =>
        (element.matches("input[type=text], select, textarea") ||
          [...element.childNodes].some((node) => node instanceof Text && node.data.trim())) &&
        element.checkVisibility() &&
        !element.closest(".ff-unseen, [aria-disabled], button:disabled"),
    )
    .flatMap((element) => {
      const { color, opacity } = getComputedStyle(element);
      const ratios = grounds(element).map((ground) => {
        const pair = [over(colours(color)[0]!, ground, Number(opacity)), ground].map((each) => luminance(each) + 0.05);
        return Math.max(...pair) / Math.min(...pair);
      });
      const worst = Math.min(...ratios);
      return worst >= 4.5 ? [] : `${element.localName}.${element.className} has contrast ${worst.toFixed(1)}`;
    });
}

export function movingParts(roots: Element[]): string[] {
  return roots
    .flatMap((root) => [...(root.querySelector(".window-content") ?? root).querySelectorAll("*")])
    .filter((element) => {
      const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element);
      return animationName !== "none" || /[1-9]/.test(transitionDuration) || scrollBehavior === "smooth";
    })
    .map((element) => `${element.localName}.${element.className} is animated`);
}

/** What changes size or colour when the practice table's rules for bare elements are switched off. */
export function leaningOnCore(roots: Element[]): string[] {
  const layers = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule): rule is CSSLayerBlockRule => rule instanceof CSSLayerBlockRule && rule.name === "elements");
  if (!layers.length) return ["the page has no layer of element styles"];
  const elements = roots
    .flatMap((root) => [...(root.querySelector(".window-content") ?? root).querySelectorAll("*")])
    .filter((element) => element.checkVisibility() && !element.matches(".ff-prose *"));
  const measure = () =>
    elements.map((element) => {
      const { width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, fontSize } = getComputedStyle(element);
      // Core's own parts decide how much height is left for whatever stretches to fill a window.
      const stretches = element.matches(".ff-tab, .ff-page, .ff-item, .ff-prose, .ff-form, .ff-form-body");
      return [Math.round(width), stretches || Math.round(height), color, backgroundColor, fontSize].join(" ");
    });
  const before = measure();
  const removed = layers.map((layer) => [...layer.cssRules].map(({ cssText }) => cssText));
  for (const layer of layers) while (layer.cssRules.length) layer.deleteRule(0);
  // The width of a scroll bar is not ours to set.
  layers[0]!.insertRule("* { scrollbar-width: thin }");
  const after = measure();
  layers[0]!.deleteRule(0);
  layers.forEach((layer, at) => removed[at]!.forEach((rule, index) => layer.insertRule(rule, index)));
  const changed = elements.filter((_, at) => before[at] !== after[at]);
  return changed
    .filter((element) => !changed.some((other) => other !== element && element.contains(other)))
    .map((element) => `${element.localName}.${element.className} depends on core's element styles`);
}

/** What sticks out sideways, and the controls that a finger cannot get at. */
export function outOfReach(roots: Element[]): string[] {
  return roots.flatMap((root) => {
    const content = root.querySelector(".window-content") ?? root;
    const frame = content.getBoundingClientRect();
    const [left, right] = [Math.max(frame.left, 0) - 1, Math.min(frame.right, innerWidth) + 1];
    return [content, ...content.querySelectorAll("*")].flatMap((element) => {
      if (!element.checkVisibility() || element.closest(".ff-unseen, option")) return [];
      const name = `${element.localName}.${element.className} ${element.getAttribute("data-action") ?? ""}`;
      const box = element.getBoundingClientRect();
      if (box.width && (box.left < left || box.right > right)) return `${name} sticks out`;
      const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
      if (scrolls && element.scrollWidth > element.clientWidth + 1) return `${name} scrolls sideways`;
      if (!element.matches("button, input, select, textarea, summary, [role=button]") || element.matches(":disabled"))
        return [];
      if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return `${name} needs hover`;
      const target = element.closest("label") ?? element;
      target.scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = target.getBoundingClientRect();
      if (Math.min(width, height) < 23.5) return `${name} is under 24 px`;
      return target.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : `${name} is covered`;
    });
  });
}

/** Text that is wider than its own box, unless it is cut off on purpose. */
export function spillingText(roots: Element[]): string[] {
  return roots
    .flatMap((root) => [...(root.querySelector(".window-content") ?? root).querySelectorAll("*")])
    .filter((element) => element.checkVisibility() && !element.closest(".ff-unseen, select, textarea"))
    .flatMap((element) => {
      let box = element;
      while (/^(inline|contents)$/.test(getComputedStyle(box).display)) box = box.parentElement!;
      if (getComputedStyle(box).textOverflow === "ellipsis") return [];
      const { left, right } = box.getBoundingClientRect();
      return [...element.childNodes].flatMap((node) => {
        if (!(node instanceof Text) || !node.data.trim()) return [];
        const range = document.createRange();
        range.setStart(node, node.data.search(/\S/));
        range.setEnd(node, node.data.trimEnd().length);
        const text = range.getBoundingClientRect();
        const spills = text.width && (text.left < left - 2 || text.right > right + 2);
        return spills ? `"${node.data.trim()}" spills out of ${box.localName}.${box.className}` : [];
      });
    });
}

/** Everything that a screen shows or reads out, with its window's title. */
export function wording(roots: Element[]): string[] {
  return roots
    .flatMap((root) => [...root.querySelectorAll("*")])
    .filter((element) => !element.matches(".window-header :not(.window-title), .ff-prose *"))
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["aria-label", "title", "placeholder", "alt", "data-tooltip"].map((name) => element.getAttribute(name) ?? ""),
      element.matches("input[type=text]") ? (element as HTMLInputElement).value : "",
    ])
    .map((text) => text.trim())
    .filter(Boolean);
}
