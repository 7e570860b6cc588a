/** A few in `npm test`, and all in `npm run test:full`. */
export const fewOrAll = (few, all) => (process.env.HOLOTABLE_LONG ? all : few);
