// npm runs this to pack the project and to install it from git, and also after every install in a checkout.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// `npm ci` is how install.js installs, and whatever follows it builds what it needs.
if (process.env.npm_command !== "ci") {
  if (!existsSync("node_modules/tsx")) await import("./install.js");
  execSync("tsx tools/build-package.ts", { stdio: "inherit" });
}
