import { execSync } from "node:child_process";

/** Tests run the built package, so it must be current. Only the slow tier needs the declarations and the workbench. */
export function setup({ vitest }) {
  if (process.env.NQUEENS_SKIP_BUILD) return;
  if (vitest.projects.some(({ name }) => name === "slow"))
    execSync("npm run --silent build", { stdio: "inherit" });
  else execSync("npx tsdown", { stdio: "inherit", env: { ...process.env, NQUEENS_SKIP_TYPES: "1" } });
}
