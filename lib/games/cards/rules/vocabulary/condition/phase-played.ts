import { conditionRule } from "../../rule";

export default conditionRule({
  name: "phase-played",
  parameters: {},
  holds: ({ at }) => at.used.length > 0,
});
