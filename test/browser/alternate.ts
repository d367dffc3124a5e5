// Every case in every setting takes too long for each run. So two settings, such
// as two screens, take alternate cases. With EVERY_CASE=1, each takes them all.

export const isTurnOf = (setting, index) =>
  Boolean(process.env.EVERY_CASE) || (setting + index) % 2 === 0;

export const alternate = (cases, setting) =>
  cases.filter((_, index) => isTurnOf(setting, index));
