import { t } from "./i18n.ts";

const twoDigits = (number: number) => String(number).padStart(2, "0");

/** A world time by the world's calendar, whose days need not have 24 hours. */
export function formatClock(time = game.time.worldTime): string {
  const { calendar } = game.time;
  const { year, day, hour, minute, second } = calendar.timeToComponents(Math.floor(time));
  const clock = [hour, minute, ...(second > 0 ? [second] : [])].map(twoDigits).join(":");
  return t(year === 0 ? "Time.clock" : "Time.clockWithYear", {
    year: year + (calendar.years?.yearZero ?? 0),
    day: day + 1,
    clock,
  });
}
