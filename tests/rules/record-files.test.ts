import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { canReplay, stepsOf } from "@/app/(games)/(force-up)/table/replay-steps";
import { legalUses } from "@/lib/games/force-up/rules/legal";
import { sayIn } from "@/lib/service/texts/catalogue";
import { checkRecord, MOST_RECORD_BYTES, readRecord } from "@/lib/service/records/read";
import { verifyRecord } from "@/lib/service/records/verify";
import { describeUnreadable, describeVerdict } from "@/lib/service/records/words";
import { END_TURN } from "../kit/play/boards";
import { chooseAction } from "../kit/play/generators";
import { passedRecord, playedRecord, SMALL_GAME } from "../kit/records";

const RECORD = passedRecord(4);
RECORD.players[0].username = 'Zoë"}𠮷';
const TEXT = JSON.stringify(RECORD, null, 2);
const MARK = "\uFEFF";

const utf8 = (text) => Buffer.from(text);
const utf16le = (text) => Buffer.from(text, "utf16le");
const utf16be = (text) => utf16le(text).swap16();
const changed = (change) => utf8(JSON.stringify({ ...RECORD, ...change }));

test.each([
  ["as it is", utf8(TEXT)],
  ["with a byte-order mark", utf8(MARK + TEXT)],
  ["with Windows line ends", utf8(`${TEXT}\n`.replaceAll("\n", "\r\n"))],
  ["in UTF-16 LE", utf16le(MARK + TEXT)],
  ["in UTF-16 BE", utf16be(MARK + TEXT)],
])("a record saved %s opens like a clean one", (_, bytes) => {
  expect(readRecord(bytes)).toEqual({ ok: true, record: RECORD });
});

test("a record whose times are in another zone verifies", () => {
  const text = TEXT.replaceAll("T00:00:00.000Z", "T05:30:00+05:30");
  expect(text).not.toBe(TEXT);
  expect(verifyRecord(readRecord(utf8(text)).record).status).toBe("verified");
});

test.each([
  ["an empty file", utf8(""), /is empty/],
  ["a mark and a line end", utf16le(`${MARK}\r\n`), /is empty/],
  ["a huge file", Buffer.alloc(MOST_RECORD_BYTES + 1, " "), /larger than 16 MB/],
  ["an archive", gzipSync(TEXT), /is not text/],
  ["a legacy encoding", Buffer.from(TEXT, "latin1"), /save it as UTF-8/],
  ["a web page", utf8("<!doctype html><p>Sign in"), /not valid JSON \(Unexpected token '<'/],
  ["half a download", utf8(TEXT.slice(0, 300)), /not valid JSON \(.* position 300/],
  ["a record with a typo", utf8(TEXT.replace(",", "")), /not valid JSON \(Expected ','/],
  ["a terminal's escape", utf8("\x1b[2J"), /^\P{Cc}*not valid JSON\P{Cc}*$/u],
  ["other JSON", utf8('{"name":"force-up"}'), /JSON, but not the record/],
  ["JSON's null", utf8("null"), /JSON, but not the record/],
  ["an account's export", changed({ format: "force-up-export" }), /whole account/],
  ["a newer format", changed({ formatVersion: 2, events: 0 }), /in format 2, which is newer/],
  ["newer rules", changed({ rulesVersion: 99 }), /version 99 of its rules/],
  ["another game", changed({ kind: "chess" }), /game called “chess”/],
  ["a record without steps", changed({ events: undefined }), /damaged: “events”/],
  ["a record of one player", changed({ players: RECORD.players.slice(1) }), /“players”/],
  ["impossible settings", changed({ settings: { draft: 3 } }), /“settings.board”/],
  ["a record without a position", changed({ state: {} }), /“state”/],
])("%s gets a message that names the cause", (_, bytes, words) => {
  expect(describeUnreadable(sayIn("en"), readRecord(bytes))).toMatch(words);
});

test("a card game's record is refused without its definition", () => {
  const record = JSON.parse(readFileSync("tests/records/cards-whist.json", "utf8"));
  delete record.settings.game;
  expect(describeUnreadable(sayIn("en"), checkRecord(record))).toContain("“settings.game”");
});

test("one of the longest games opens, even indented and in UTF-16", () => {
  // Removing blocks as often as the cooldown allows keeps the largest board from filling.
  const powers = [
    ["pull-out-left", "pull-out-bottom", "shuffle-board", "rotate-cw"],
    ["pull-out-right", "pull-out-top", "rotate-180", "rotate-ccw"],
  ];
  const record = playedRecord({
    settings: { board: { rows: 9, cols: 9 }, win: { rows: 5, cols: 5 }, powers, first: 0 },
    choose: (state) =>
      powers[1 - (state.turn % 2)].flatMap((power) => legalUses(state, power))[0] ?? END_TURN,
  });
  expect(record.state.turn).toBeGreaterThan(200);
  const read = readRecord(utf16le(MARK + JSON.stringify(record, null, 4)));
  expect(verifyRecord(read.record).status).toBe("verified");
});

/** Copies of `json` in which one number is another. */
function* withOneNumberChanged(json) {
  const text = JSON.stringify(json);
  for (const { 0: number, index } of text.matchAll(/(?<=[:,[])\d+(?=[,\]}])/g)) {
    for (const other of [-1, Number(number) + 1, 1e9]) {
      yield JSON.parse(text.slice(0, index) + other + text.slice(index + number.length));
    }
  }
}

const eventful = (running) =>
  playedRecord({
    settings: SMALL_GAME,
    choose: (state, index) => index < 8 && chooseAction(state, (index * 2654435761 + 2) % 2 ** 31),
    running,
  });

test("no changed number in a finished game's steps or position goes unnoticed", () => {
  const record = eventful(false);
  for (const parts of withOneNumberChanged({ events: record.events, state: record.state })) {
    const read = checkRecord({ ...record, ...parts });
    if (!read.ok) continue;
    const verdict = verifyRecord(read.record);
    const voice = { say: sayIn("en"), names: ["Ann", "Bob"] };
    expect(describeVerdict(voice, read.record, verdict).title).toBe("This record does not fit");
  }
});

test("a running game's record is replayed only if it has a drawable step for every turn", () => {
  const record = eventful(true);
  expect(canReplay(record)).toBe(true);
  for (const json of withOneNumberChanged(record)) {
    const read = checkRecord(json);
    if (!read.ok || !canReplay(read.record)) continue;
    const steps = stepsOf(read.record);
    const { turn, win, powersEach } = read.record.state;
    expect([...steps.keys()].at(-1)).toBe(turn);
    expect(Math.max(win.rows, win.cols, powersEach)).toBeLessThanOrEqual(10);
  }
});
