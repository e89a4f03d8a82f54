import { expect, test } from "vitest";
import { Buffers } from "../../../src/counting/gpu/buffers.ts";

/** A device that only keeps count of the bytes that it has given out. */
function countingDevice() {
  const device = {
    held: 0,
    peak: 0,
    limits: { maxBufferSize: 2 ** 33, maxStorageBufferBindingSize: 2 ** 33 },
    createBuffer({ size }) {
      device.held += size;
      device.peak = Math.max(device.peak, device.held);
      return {
        size,
        destroy() {
          device.held -= size;
        },
      };
    },
  };
  return device;
}

test.each([32, 100, 1024])("the buffers stay within %i MB while they grow to their limits", (megabytes) => {
  const device = countingDevice();
  const buffers = new Buffers(device, megabytes * 2 ** 20);
  for (const share of [0.01, 0.6, 0.7, 1])
    for (const [name, most] of Object.entries(buffers.mostWords))
      buffers.reserve(name, Math.floor(share * most));
  expect(device.peak).toBeLessThanOrEqual(megabytes * 2 ** 20);
  expect(device.peak).toBeGreaterThan(0.99 * megabytes * 2 ** 20);
});
