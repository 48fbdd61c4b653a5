// Loaded into a host's process, to tell the benchmark what it has used.
process.on('message', () => process.send!(process.resourceUsage()));
