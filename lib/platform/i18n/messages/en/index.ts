import alerts from "./alerts.json";
import cardsBuilder from "./cards-builder.json";
import cards from "./cards.json";
import cityBoard from "./city-board.json";
import cityCampaign from "./city-campaign.json";
import cityTable from "./city-table.json";
import city from "./city.json";
import computer from "./computer.json";
import fallingBlocks from "./falling-blocks.json";
import learn from "./force-up-learn.json";
import study from "./force-up-study.json";
import forceUp from "./force-up.json";
import people from "./people.json";
import problems from "./problems.json";
import records from "./records.json";
import settings from "./settings.json";
import site from "./site.json";

/** A game's texts stand under its kind. This file is the same in every language's folder. */
export const messages = {
  ...site,
  ...settings,
  ...people,
  ...problems,
  ...alerts,
  ...computer,
  ...records,
  "force-up": { ...forceUp, ...learn, ...study },
  "city-destroyer": { ...city, ...cityBoard, ...cityTable, ...cityCampaign },
  "falling-blocks": fallingBlocks,
  cards: { ...cards, ...cardsBuilder },
};
