/** Rolldown reports slow plugins whenever the machine is busy, which buries the address that `npm start` prints. */
export const QUIET = { rolldownOptions: { checks: { pluginTimings: false } } };
