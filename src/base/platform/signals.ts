/**
 * The signals that ask a process to stop: Ctrl-C, `kill`, a closed terminal, and the two that batch schedulers send
 * as a warning. Windows never sends some of them, and listening for those does no harm.
 */
export const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"] as const;
