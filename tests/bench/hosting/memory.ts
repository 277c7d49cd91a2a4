import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { median, shown } from "../figures";
import { playTables } from "./load";
import { startProduct } from "./product";
import { lastingGame } from "./scripts";
import { ROUND, TABLES } from "./turns";

const MINUTES = 10;
const SAMPLE_MS = 2000;

export async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return Number(stdout) / 1024;
}

export async function memoryUnderLoad() {
  const product = await startProduct(TABLES);
  const began = performance.now();
  const minuteNow = () => Math.floor((performance.now() - began) / 60_000);
  const byMinute = Array.from({ length: MINUTES }, () => []);
  const sampler = setInterval(
    async () => byMinute[minuteNow()]?.push(await residentMegabytes(product.site.pid())),
    SAMPLE_MS,
  );
  let played = 0;
  while (minuteNow() < MINUTES) {
    played += (await playTables(product, await product.deal(lastingGame(7), ROUND))).turns.length;
  }
  clearInterval(sampler);
  await product.stop();
  console.log(
    `Resident MB over ${shown(played)} turns: at most ${shown(Math.max(...byMinute.flat()))}`,
  );
  console.log(
    `Each minute's median: ${byMinute.map((samples) => shown(median(samples))).join(", ")}`,
  );
}
