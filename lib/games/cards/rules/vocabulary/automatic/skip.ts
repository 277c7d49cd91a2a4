import { MOST_PLAYERS } from "../../limits";
import { computerAction } from "../../rule";

export default computerAction({
  name: "skip",
  parameters: {},
  run({ at }) {
    at.skips = Math.min(at.skips + 1, MOST_PLAYERS);
  },
});
