import { expect, test } from "vitest";
import { metresIn } from "../../module/rules/units.ts";

test.each([
  [1, ["m", "M", " m. ", "mt", "mts", "metre", "meters", "metros"]],
  [0.3, ["ft", "ft.", "foot", "Feet", "pé", "pés", "'", "′"]],
  [0.9, ["yd", "yds", "yard", "yards", "jd", "jarda", "jardas"]],
  [0.01, ["cm", "centimetre", "centímetros"]],
  [1000, ["km", "kms", "kilometer", "quilômetros"]],
  [1584, ["mi", "mile", "miles", "milha", "milhas"]],
  [null, ["", "x", "squares", "mm", "dm", "left", "ftm", "myd", "ydm", "ccm", "cm2", "kkm", "kmh", "nmi", "min"]],
])("a scene's unit is %s m however it is spelt", (metres, spellings) => {
  for (const spelling of spellings) expect(metresIn(spelling), spelling).toBe(metres);
});
