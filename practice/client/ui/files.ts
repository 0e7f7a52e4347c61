import { element } from "./dom.ts";

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  element("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
