/** A few in `npm test`, and all in `npm run test:full`. vitest.config.ts lists the files that use it. */
export const fewOrAll = (few, all) => (process.env.HOLOTABLE_LONG ? all : few);
