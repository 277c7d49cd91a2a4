import alerts from "./alerts.json";
import computer from "./computer.json";
import people from "./people.json";
import problems from "./problems.json";
import records from "./records.json";
import settings from "./settings.json";
import site from "./site.json";

/** This file is the same in every language's folder. */
export const messages = {
  ...site,
  ...settings,
  ...people,
  ...problems,
  ...alerts,
  ...computer,
  ...records,
};
