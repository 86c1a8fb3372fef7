// Loaded before a Node program. Node queues what a pipe cannot take at once, and process.exit drops
// that queue; a blocking pipe leaves nothing queued.
for (const stream of [process.stdout, process.stderr]) {
  if (stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
}
