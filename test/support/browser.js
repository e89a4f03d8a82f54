import { chromium } from "playwright-core";
import { CHROMIUM } from "./needs.js";

/** These give pages WebGPU on SwiftShader, which runs on the CPU. */
const SOFTWARE_GPU = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-dawn-features=disable_workgroup_init",
];

export const launchChromium = ({ hasGpu = false } = {}) =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [...(hasGpu ? SOFTWARE_GPU : ["--disable-gpu"]), "--disable-quic"],
  });
