// Adds up a job's cells. The sum falls short of its hits if a cell has overflowed, or if a hit has gone astray.

@compute @workgroup_size(STRIP * STRIP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let task = beginTask(group, thread);
  if (!task.isWanted) { return; }
  let rows = jobs[task.owner].sides[EVEN];
  let columns = jobs[task.owner].sides[ODD];
  let strips = (rows.sets + STRIP - 1u) / STRIP;
  let within = task.index % strips * STRIP + thread / STRIP;
  let row = task.index / strips * tile.height + rows.firstSet + within;
  var sum = 0u;
  for (var column = thread % STRIP; within < rows.sets && column < columns.sets; column += STRIP) {
    sum += cellAt(jobs[task.owner].matrix, row, columns.firstSet + column);
  }
  report(CELLS, sum);
  signTask(task.owner, thread);
}
