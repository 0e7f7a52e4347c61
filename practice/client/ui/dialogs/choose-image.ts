import { closest, element, required } from "../dom.ts";
import { localize } from "../text.ts";
import { ask, labelled } from "./form.ts";

const STOCK = ["mystery-man", "sword", "shield", "fire", "book", "item-bag", "skull", "dice-target"];

/** The practice server stores no uploads, so the choice is one of its own pictures, or an address. */
export async function chooseImage(current: string): Promise<string | null> {
  const pictures = STOCK.map((name) => {
    const src = `icons/svg/${name}.svg`;
    return element("button", { type: "button", "data-path": src }, element("img", { src, alt: name }));
  });
  const path = element("input", { type: "text", name: "path", value: current });
  const fields = [element("div", { class: "stock-images" }, ...pictures), labelled(localize("FILES.Path"), path)];
  const chosen = await ask(
    "FILES.ChooseImage",
    fields,
    { label: "FILES.Select" },
    {
      render(_event, { element: root }) {
        root.addEventListener("click", (event) => {
          const picked = closest(event, "[data-path]")?.dataset.path;
          if (picked) Object.assign(required("[name=path]", root), { value: picked });
        });
      },
    },
  );
  return chosen?.path ? String(chosen.path) : null;
}
