// Debian's Chromium brings SwiftShader, a Vulkan driver that runs on the CPU. Dawn takes it if it is named.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { describeWith } from "../../support/needs.js";

const SWIFTSHADER = process.env.VK_ICD_FILENAMES ?? "/usr/lib/chromium/vk_swiftshader_icd.json";
process.env.VK_ICD_FILENAMES = SWIFTSHADER;

// Dawn reaches any driver through the system's loader, which Chromium does not depend on.
const hasLoader = spawnSync("/sbin/ldconfig", ["-p"]).stdout?.includes("libvulkan.so.1");

export const describeWithAdapter = describeWith(
  "SwiftShader or libvulkan1",
  hasLoader && existsSync(SWIFTSHADER),
);
