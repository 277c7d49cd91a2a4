import { localeOf } from "@/lib/platform/i18n/locales";
import { gameEndpoints } from "@/lib/service/api/games";
import { playTurn } from "@/lib/service/play/turns";
import { route } from "@/lib/service/routing/route";

export const POST = route(gameEndpoints.playTurn, ({ proof, id, body, now, bytes, headers }) =>
  playTurn(proof, id, body, now, bytes, localeOf(headers)),
);
