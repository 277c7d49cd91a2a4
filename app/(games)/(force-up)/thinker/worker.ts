// Runs in a worker, so that no search holds up the page.
import { expose } from "comlink";
import { assess, reviewTurn } from "@/lib/games/force-up/study/review";

const JOBS = { assess, reviewTurn };

export type Jobs = typeof JOBS;

expose(JOBS);
