export { cancel, exportCheckpoint, remove, submit } from "./counting/cluster/manage.ts";
export { status, wait } from "./counting/cluster/status.ts";
export { work } from "./counting/cluster/work.ts";
