// A bot that accepts every challenge to a turn-based game, and plays at random. See docs/bots.md.
// Run it with: FORCE_UP_TOKEN=fu_… node bot.js https://games.example.com
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";

const [site = "http://localhost:3000"] = process.argv.slice(2);
const [REST_MS, RETRY_MS] = [200, 2000];

/**
 * @param {string} path
 * @param {{ body?: object, headers?: Record<string, string> }} [options]
 */
async function call(path, { body, headers } = {}) {
  const response = await fetch(`${site}/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.FORCE_UP_TOKEN}`, ...headers },
    body: JSON.stringify(body),
  });
  if (response.status === 304) {
    // Without this header the site did not wait, so the bot does.
    if (!response.headers.has("Preference-Applied")) await setTimeout(RETRY_MS);
    return null;
  }
  const answer = await response.json();
  if (response.ok) return answer;
  if (response.status === 401 || answer.code === "missing-scope") {
    console.error(answer.detail);
    process.exit(1);
  }
  throw Object.assign(new Error(`${path}: ${answer.detail}`), { status: response.status });
}

/**
 * Put your own strategy here. The position is in `GET games/{id}`.
 * @param {{ type: string }[]} actions
 */
function choose(actions) {
  const forward = actions.filter(({ type }) => type !== "take-back");
  return forward.length > 0 ? forward[randomInt(forward.length)] : actions[0];
}

/** @param {string} id */
async function play(id) {
  const { version, actions } = await call(`games/${id}/actions`);
  if (actions.length === 0) return;
  const body = { version, requestId: randomUUID(), actions: [choose(actions)] };
  await call(`games/${id}/turns`, { body });
}

async function answerChallenges() {
  for (const { id, kind, seats, you } of (await call("challenges")).challenges) {
    if (seats[you].accepted) continue;
    /** @param {string} verb */
    const reply = (verb) => call(`challenges/${id}/${verb}`, { body: {} });
    // Falling Blocks is played in real time.
    await reply(kind === "falling-blocks" ? "decline" : "accept").catch((error) =>
      error.status < 429 ? reply("decline") : Promise.reject(error),
    );
  }
}

for (let mark = ""; ;) {
  try {
    const headers = { "If-None-Match": `"${mark}"`, Prefer: "wait=25" };
    const activity = await call("me/activity", { headers });
    if (!activity) continue;
    // Every move changes the mark, so the loop comes back until nothing is left to do.
    if (activity.challenges > 0) await answerChallenges();
    await Promise.all(activity.next.map(play));
    if (activity.challenges + activity.yourTurn === 0) await setTimeout(REST_MS);
    mark = activity.mark;
  } catch (error) {
    console.error(String(error));
    await setTimeout(RETRY_MS);
  }
}
