// Runs in a worker, so that no search holds up the page.
import { expose } from "comlink";
import { computerJobs } from "@/app/_ui/session/local/computer-jobs";
import { computer } from "@/lib/games/force-up/computer";
import type { ForceUpTypes } from "@/lib/games/force-up/rules/schemas";
import { assess, reviewTurn } from "@/lib/games/force-up/study/review";

const JOBS = { ...computerJobs<ForceUpTypes>(computer), assess, reviewTurn };

export type Jobs = typeof JOBS;

expose(JOBS);
