// Debian's Chromium brings SwiftShader, a Vulkan driver that runs on the CPU. Dawn takes it if it is named.
import { existsSync } from "node:fs";
import { describeWith } from "../../support/needs.js";

const SWIFTSHADER = process.env.VK_ICD_FILENAMES ?? "/usr/lib/chromium/vk_swiftshader_icd.json";
process.env.VK_ICD_FILENAMES = SWIFTSHADER;

export const describeWithAdapter = describeWith("SwiftShader", existsSync(SWIFTSHADER));
