const DAY = 86_400;

/** Foundry's own calendar: 24 hours a day, and a leap year every fourth from year 8. All is counted from zero. */
export class Calendar {
  readonly years = { yearZero: 0 };

  timeToComponents(time: number) {
    const daysIn = (year: number) => (year >= 8 && year % 4 === 0 ? 366 : 365);
    let [year, day] = [0, Math.floor(time / DAY)];
    const seconds = time - day * DAY;
    while (day < 0) day += daysIn(--year);
    while (day >= daysIn(year)) day -= daysIn(year++);
    return { year, day, hour: Math.floor(seconds / 3600), minute: Math.floor(seconds / 60) % 60, second: seconds % 60 };
  }
}
