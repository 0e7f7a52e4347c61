import { element } from "../dom.ts";
import { notifications } from "../notifications.ts";
import { localize } from "../text.ts";
import { ask, labelled } from "./form.ts";

const PORTRAIT_PIXELS = 256;

/** The practice server stores no uploads, so a picture is shrunk and kept inside the document. */
async function toDataURL(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, PORTRAIT_PIXELS / Math.max(picture.width, picture.height));
  const canvas = element("canvas", {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp");
}

export async function chooseImage(current: string): Promise<string | null> {
  const fields = [
    labelled(localize("FILES.Picture"), element("input", { type: "file", name: "file", accept: "image/*" })),
    labelled(localize("FILES.Path"), element("input", { type: "text", name: "path", value: current })),
  ];
  const chosen = await ask("FILES.ChooseImage", fields, {
    label: "FILES.Select",
    async callback(_event, { form }) {
      const values = new FormData(form ?? undefined);
      const file = values.get("file");
      if (!(file instanceof File) || !file.size) return { path: values.get("path") };
      return {
        path: await toDataURL(file).catch(() => void notifications.warn("FILES.NotAnImage", { localize: true })),
      };
    },
  });
  return chosen?.path ? String(chosen.path) : null;
}
