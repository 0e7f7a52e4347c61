// Makes an element look like a freshly drawn one, and keeps as many of the elements inside it as it can.

/** The key that matches an old row to a new one, so that it keeps its element when others are added around it. */
function keyOf({ id, dataset }: HTMLElement): string | undefined {
  return id || (dataset.key ?? dataset.itemId ?? dataset.combatantId ?? dataset.entry);
}

function isElement(node: Node): node is HTMLElement {
  return node.nodeType === Node.ELEMENT_NODE;
}

function drawsItself(element: HTMLElement): boolean {
  return element.matches("fail-forward-card, prose-mirror");
}

function canBecome(old: HTMLElement, fresh: HTMLElement): boolean {
  if (old.localName !== fresh.localName || keyOf(old) !== keyOf(fresh)) return false;
  const [was, now] = [old.dataset, fresh.dataset];
  if (drawsItself(old)) return was.drawn === now.drawn || !!old.querySelector('[contenteditable="true"]');
  // A button that has focus, or is being clicked, must never be patched into a different button.
  return old.localName !== "button" || (was.action === now.action && was.value === now.value);
}

function isHalfTyped(element: HTMLElement): boolean {
  const { value, defaultValue } = element as HTMLInputElement;
  return element.matches("input:focus, textarea:focus") && value !== defaultValue;
}

function copyAttributes(old: HTMLElement, fresh: HTMLElement): void {
  if (old.localName === "details") fresh.toggleAttribute("open", old.hasAttribute("open"));
  if (old.ariaBusy) fresh.ariaBusy = fresh.ariaDisabled = "true";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/** Makes these a parent's children. An element that is already in its place is not touched, since moving one resets it. */
function setChildren(parent: HTMLElement, wanted: readonly ChildNode[]): void {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((node, index) => {
    let present = parent.childNodes[index];
    for (; present && isElement(node) && !isElement(present); present = parent.childNodes[index]) present.remove();
    if (present?.nodeValue === node.nodeValue && (present === node || !isElement(node))) return;
    parent.insertBefore(node, present ?? null);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

export function patch(root: HTMLElement, freshRoot: HTMLElement): void {
  /** These are matched wherever they were. The others are matched among their parent's children, in order. */
  const keyed = [...root.querySelectorAll<HTMLElement>("*")].filter(keyOf);
  const used = new Set<HTMLElement>();

  /** Returns the element that is to stand for `fresh`: one of `siblings` or of the keyed ones, or else itself. */
  function reuse(fresh: HTMLElement, siblings: readonly HTMLElement[]): HTMLElement {
    const fits = (each: HTMLElement): boolean => !used.has(each) && canBecome(each, fresh);
    const element = siblings.find(fits) ?? (keyOf(fresh) ? keyed.find(fits) : undefined) ?? fresh;
    used.add(element);
    if (drawsItself(element) || isHalfTyped(element)) return element;

    const [field, { value, checked }] = [element as HTMLInputElement, fresh as HTMLInputElement];
    const children = element === fresh ? [] : [...element.childNodes].filter(isElement);
    copyAttributes(element, fresh);
    setChildren(
      element,
      [...fresh.childNodes].map((node) => (isElement(node) ? reuse(node, children) : node)),
    );
    // A field that the user has changed no longer follows its attributes.
    if (field.value !== value) field.value = value;
    if (field.checked !== checked) field.checked = checked;
    return element;
  }

  if (reuse(freshRoot, [root]) !== root) root.replaceWith(freshRoot);
}
