import { expose } from "comlink";
import { computerJobs } from "@/app/_ui/session/local/computer-jobs";
import { computer } from "@/lib/games/city-destroyer/computer";
import type { CityTypes } from "@/lib/games/city-destroyer/rules/schemas";

expose(computerJobs<CityTypes>(computer));
