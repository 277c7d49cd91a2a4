/** The game that the site leads with. It stands apart from the registry, which brings every game's rules. */
export const MAIN_KIND = "force-up";
