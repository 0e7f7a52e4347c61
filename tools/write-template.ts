import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { loadModels, templateOf } from "./models.ts";

const filepath = "template.json";
const json = JSON.stringify(templateOf(await loadModels()), null, 2);
writeFileSync(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
console.log(`Wrote ${filepath}.`);
