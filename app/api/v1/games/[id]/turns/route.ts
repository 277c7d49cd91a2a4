import { isOverLimit, tooLarge } from "@/lib/platform/http/body";
import { localeOf } from "@/lib/platform/i18n/locales";
import { isProblem } from "@/lib/platform/problem";
import { gameEndpoints } from "@/lib/service/api/games";
import { playTurn } from "@/lib/service/play/turns";
import { route } from "@/lib/service/routing/route";
import { describeRefusal } from "@/lib/service/texts/problems";

export const POST = route(
  gameEndpoints.playTurn,
  async ({ proof, id, body, now, bytes, headers }) => {
    const played = await playTurn(proof, id, body, now, (rules) =>
      isOverLimit(bytes, rules?.requestKilobytes) ? tooLarge(rules?.requestKilobytes) : null,
    );
    if (isProblem(played)) return played;
    const { game, refused } = played;
    const detail = refused && describeRefusal(game.kind, refused.code, localeOf(headers));
    return { ...played, refused: refused && { ...refused, detail: detail! } };
  },
);
