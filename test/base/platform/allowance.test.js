import { expect, test } from "vitest";
import { allowedAddresses, allowedCores, allowedMemory } from "../../../src/base/platform/allowance.ts";
import { chooseThreads, machineLimits } from "../../../src/base/platform/threads.ts";

const reader = (files) => (path) => files[path.replace("/sys/fs/cgroup/", "")] ?? "";

test("a limit on a parent cgroup counts, as Slurm sets it", () => {
  const read = reader({
    "/proc/self/cgroup": "0::/slurm/job_7/step_0/task_0\n",
    "slurm/memory.max": "64000000000\n",
    "slurm/job_7/memory.max": "2000000000\n",
    "slurm/job_7/step_0/task_0/memory.max": "max\n",
    "slurm/job_7/cpu.max": "max 100000\n",
  });
  expect([allowedMemory(read), allowedCores(read)]).toEqual([2e9, Infinity]);
});

test("a container's quota is rounded up to whole cores", () => {
  expect(allowedCores(reader({ "/proc/self/cgroup": "0::/\n", "cpu.max": "150000 100000\n" }))).toBe(2);
});

test("version 1 has a tree for each controller, and a container sees its own group as the root", () => {
  const read = reader({
    "/proc/self/cgroup": "4:memory:/docker/1f\n3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n",
    "memory/memory.limit_in_bytes": "500000000\n",
    "cpu/cpu.cfs_quota_us": "300000\n",
    "cpu/cpu.cfs_period_us": "100000\n",
    "cpu/docker/cpu.cfs_quota_us": "-1\n",
    "cpu/docker/cpu.cfs_period_us": "100000\n",
  });
  expect([allowedMemory(read), allowedCores(read)]).toEqual([5e8, 3]);
});

test("a system without these files has no limits", () => {
  for (const allowed of [allowedMemory, allowedCores, allowedAddresses])
    expect(allowed(() => "")).toBe(Infinity);
});

test("threads are capped near the number of cores", () => {
  expect(chooseThreads(1000)).toBeLessThanOrEqual(Math.max(16, 2 * machineLimits().cores));
  expect(chooseThreads(1)).toBe(1);
});
