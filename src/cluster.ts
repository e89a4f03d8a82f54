export { cancel, exportCheckpoint, remove, submit } from "./cluster/manage.ts";
export { status, wait } from "./cluster/status.ts";
export { work } from "./cluster/work.ts";
