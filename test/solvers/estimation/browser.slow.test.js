import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { estimate } from "../../../src/index.ts";
import { launchChromium } from "../../support/browser.js";
import { scratchFolder } from "../../support/cli.js";
import { describeWithChromium } from "../../support/needs.js";

async function bundle() {
  const input = join(scratchFolder(), "entry.js");
  const library = JSON.stringify(fileURLToPath(new URL("../../../dist/index.js", import.meta.url)));
  writeFileSync(input, `import { estimate } from ${library}; globalThis.estimate = estimate;`);
  const build = await rolldown({ input, platform: "browser" });
  return (await build.generate({ format: "esm", codeSplitting: false })).output[0].code;
}

describeWithChromium("estimate in a browser", () => {
  test("gives the figures that Node gives, and stops on its signal", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: await bundle(), type: "module" });
    await page.waitForFunction(() => globalThis.estimate);
    const options = { samples: 2000, seed: 1 };
    const [result, stopped] = await page.evaluate(
      async (options) => [
        await globalThis.estimate(27, options),
        await globalThis
          .estimate(50, { seconds: 1000, signal: AbortSignal.timeout(50) })
          .catch(({ code }) => code),
      ],
      options,
    );
    const { log10, high } = await estimate(27, options);
    expect(result).toMatchObject({ log10: expect.closeTo(log10, 6), high: expect.closeTo(high, 6) });
    expect(stopped).toBe("aborted");
  });
});
