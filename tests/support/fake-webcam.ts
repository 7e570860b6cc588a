// Cameras as Chromium presents them.

const VALUE_OF = { focusMode: 'focusDistance', exposureMode: 'exposureTime', whiteBalanceMode: 'colorTemperature' };

/** `device` is what the hardware is set to. The track reports it only on opening, and after something is applied. */
export function fakeTrack(given = {}, refuses = []) {
  const device = {
    ...Object.fromEntries(Object.keys(VALUE_OF).map((mode) => [mode, 'continuous'])),
    ...{ focusDistance: 10, exposureTime: 100, colorTemperature: 3000 },
    ...given,
  };
  const ranges = {
    focusDistance: { min: 0, max: 250 },
    exposureTime: { min: 3, max: 2047 },
    colorTemperature: { min: 2000, max: 6500 },
  };
  let cached = { ...device };
  const track = {
    getCapabilities: () => ({
      ...Object.fromEntries(Object.keys(VALUE_OF).map((mode) => [mode, ['manual', 'continuous']])),
      ...ranges,
    }),
    getSettings: () => cached,
    async applyConstraints({ advanced: [wanted] }) {
      const isOutside = ([name, value]) => name in ranges && (value < ranges[name].min || value > ranges[name].max);
      if (Object.entries(wanted).some(isOutside)) throw new Error('OverconstrainedError');
      // A driver that refuses a value has switched the mode already.
      for (const [name, value] of Object.entries(wanted)) {
        if (refuses.includes(name)) throw new Error('UnknownError');
        device[name] = value;
      }
      cached = { ...device };
    },
  };
  return { track, device };
}

/** Of `[width, height, frameRate]` modes: narrowed by each advanced set that leaves any, and then nearest to the ideals. */
export function modeChosen(modes, { advanced = [], ...ideals }) {
  const described = modes.map(([width, height, frameRate]) => ({
    width,
    height,
    frameRate,
    aspectRatio: width / height,
  }));
  const fits = (mode, set) => Object.entries(set).every(([name, { min }]) => !(mode[name] < min));
  const left = advanced.reduce(
    (some, set) => (some.some((mode) => fits(mode, set)) ? some.filter((mode) => fits(mode, set)) : some),
    described,
  );
  const distance = (mode) =>
    Object.entries(ideals).reduce(
      (total, [name, { ideal }]) => total + Math.abs(mode[name] - ideal) / Math.max(mode[name], ideal),
      0,
    );
  const { width, height, frameRate } = left.toSorted((a, b) => distance(a) - distance(b))[0];
  return [width, height, frameRate];
}
