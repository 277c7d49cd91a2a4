// What one person can do to a site. Each load sets itself up, and gives the functions that send it.
import { setTimeout } from "node:timers/promises";
import { SHIPPED } from "@/lib/games/cards/shipped";
import { client, freshName, newGame, newPlayer, ok, PASSWORD, sendTurn } from "../../kit/api";
import { copyGame } from "../../kit/copies";
import { query } from "../../kit/database";
import { challenge, fetchGame, LONG_GAME, newComputerGame } from "../../kit/games";
import { newPlayers, passTurns, resign } from "../../kit/games";
import { END_TURN } from "../../kit/play/boards";
import { slowGame } from "../../kit/play/cards";
import { playerOf } from "./product";
import { visitorOf } from "./visitor";

/** A page is loaded by a person, who here reloads it this soon after it has come. */
const RELOAD_MS = 250;
/** As often as a page asks while the computer is to move. */
const POLL_MS = 250;

const { rummy } = SHIPPED;
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

async function storeCopies({ databaseUrl }, game, copies) {
  await copyGame(databaseUrl, game, copies);
  await query(databaseUrl, "VACUUM ANALYZE");
  await query(databaseUrl, "CHECKPOINT");
}

async function reloading(site, player, path) {
  const visitor = visitorOf(site.url, player.session);
  // The first visit also loads the page's code.
  await visitor.get(path);
  return { senders: [() => visitor.get(path).then(() => setTimeout(RELOAD_MS))] };
}

/** An account with a password hash of the real cost. */
async function realLogin({ url }) {
  const login = { username: freshName(), password: PASSWORD };
  await ok(client(url).post("users", login));
  return login;
}

export const LOADS = {
  async "80,000 empty rounds to be checked"({ url }) {
    const definition = { ...rummy, game: { ...rummy.game, rounds: Array(80_000).fill({}) } };
    return { senders: [visitorOf(url).poster([400], "cards/validation", { definition })] };
  },

  async "120,000 wrong ranks in a draft"({ url }) {
    const definition = { ...rummy, deck: { ...rummy.deck, ranks: Array(120_000).fill(0) } };
    const author = visitorOf(url, (await newPlayer(url)).headers);
    return { senders: [author.poster([400], "cards/drafts", { definition })] };
  },

  async "50,000 misspelt inputs in a run"({ url }) {
    const player = await newPlayer(url);
    const { gameId: id } = await ok(challenge(player, { kind: "falling-blocks", opponents: [] }));
    const { game } = await ok(sendTurn(player, { id, version: 1 }, [{ type: "start" }]));
    const actions = [{ type: "finish", ticks: 1, inputs: Array(50_000).fill([1, "lefft"]) }];
    const turn = { version: game.version, requestId: "a-misspelt-run", actions };
    return { senders: [visitorOf(url, player.headers).poster([400], `games/${id}/turns`, turn)] };
  },

  async "Starts of a card game with the slowest rules"({ url }) {
    const author = await newPlayer(url);
    const { id, revision } = await ok(author.post("cards/drafts", { definition: slowGame() }));
    await ok(author.post(`cards/drafts/${id}/publish`, { revision }));
    const guests = [..."ABCDE"].map((name) => ({ name, host: 0 }));
    const terms = { kind: "cards", opponents: [], settings: { definition: id, guests } };
    return { senders: [visitorOf(url, author.headers).poster([201], "challenges", terms)] };
  },

  async "Eight sign-ins at once"(site) {
    const logins = await times(8, () => realLogin(site));
    const visitor = visitorOf(site.url);
    const senders = logins.map((login) => visitor.poster([201], "tokens", login));
    return { senders, compressedToo: true };
  },

  async "Sign-ins with 16,000 accents for a name and a password"({ url }) {
    const accents = `a${"\u0301".repeat(8000)}${"\u0316".repeat(8000)}`;
    const login = { username: accents, password: accents.slice(0, 15_000) };
    return { senders: [visitorOf(url).poster([401, 429], "tokens", login)] };
  },

  async "20 games against level 4"({ url, databaseUrl }) {
    const player = await newPlayer(url);
    const games = await times(20, () => newComputerGame(player, 4));
    const senders = games.map((game) => async () => {
      if (game.outcome) game = await newComputerGame(player, 4);
      if (game.toMove.includes(game.you)) await ok(sendTurn(player, game, [END_TURN]));
      await setTimeout(POLL_MS);
      game = await fetchGame(player, game);
    });
    const due = `SELECT FROM "Game" WHERE "computerDueAt" IS NOT NULL`;
    async function settle() {
      while ((await query(databaseUrl, due)).length > 0) await setTimeout(POLL_MS);
    }
    return { senders, settle, ms: 10_000 };
  },

  async "A script that retries a stale password"(site) {
    const login = { ...(await realLogin(site)), password: "the one from last year" };
    // Long enough that most of it comes after the guesses have run out.
    return { senders: [visitorOf(site.url).poster([401, 429], "tokens", login)], ms: 10_000 };
  },

  async "The home page at 500 games"(site) {
    const players = [await playerOf(site), await newPlayer(site.url)];
    await storeCopies(site, await passTurns(players, await newGame(...players, LONG_GAME), 4), 499);
    return reloading(site, players[0], "/");
  },

  async "The lobby with 50 seeks of one player"(site) {
    const seeker = await newPlayer(site.url);
    for (let seeks = 0; seeks < 50; seeks++) await ok(challenge(seeker, { listed: true }));
    return reloading(site, await playerOf(site), "/lobby");
  },

  async "One export of 5,000 games"(site) {
    const players = await newPlayers(site.url, 2);
    const game = await passTurns(players, await newGame(...players, LONG_GAME), 12);
    await storeCopies(site, await resign(players[0], game), 4999);
    const owner = visitorOf(site.url, players[0].headers);
    return { senders: [() => owner.get("/api/v1/me/export")], ms: 0 };
  },
};
