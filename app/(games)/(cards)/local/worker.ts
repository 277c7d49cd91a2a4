import { expose } from "comlink";
import { computerJobs } from "@/app/_ui/session/local/computer-jobs";
import { cardGames } from "@/lib/games/cards";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";

expose(computerJobs<CardTypes>(cardGames.computer!));
