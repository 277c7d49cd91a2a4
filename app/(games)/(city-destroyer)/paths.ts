export const CITY_PATHS = {
  home: "/city-destroyer",
  lesson: "/city-destroyer/lesson",
  rules: "/city-destroyer/rules",
  shop: "/city-destroyer/shop",
  leaderboard: "/city-destroyer/leaderboard",
} as const;
