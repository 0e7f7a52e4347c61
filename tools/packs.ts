import { compilePacks } from "./packs/compile.ts";

await compilePacks();
