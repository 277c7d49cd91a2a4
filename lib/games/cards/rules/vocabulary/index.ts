// To add a rule, write its file and list it here. The builder offers them in this order.
import checkWinAmount from "./automatic/check-win-amount";
import checkWinScore from "./automatic/check-win-score";
import collectSets from "./automatic/collect-sets";
import createGroup from "./automatic/create-group";
import endRound from "./automatic/end-round";
import ifHolds from "./automatic/if";
import nameSuit from "./automatic/name-suit";
import placeDeck from "./automatic/place-deck";
import refill from "./automatic/refill";
import reverse from "./automatic/reverse";
import score from "./automatic/score";
import setNextPlayer from "./automatic/set-next-player";
import shuffle from "./automatic/shuffle";
import skip from "./automatic/skip";
import takeTrick from "./automatic/take-trick";
import transfer from "./automatic/transfer";
import all from "./condition/all";
import any from "./condition/any";
import called from "./condition/called";
import cardIs from "./condition/card-is";
import followsSuit from "./condition/follows-suit";
import groupEmpty from "./condition/group-empty";
import groupSize from "./condition/group-size";
import groupWorth from "./condition/group-worth";
import meld from "./condition/meld";
import not from "./condition/not";
import phasePlayed from "./condition/phase-played";
import playerCount from "./condition/player-count";
import run from "./condition/run";
import runOrMeld from "./condition/run-or-meld";
import transferAmount from "./condition/transfer-amount";
import ask from "./player/ask";
import call from "./player/call";
import chooseSuit from "./player/choose-suit";
import playerCreateGroup from "./player/create-group";
import draw from "./player/draw";
import swap from "./player/swap";
import trade from "./player/trade";
import playerTransfer from "./player/transfer";

export const BUILT_IN_RULES = [
  ...[
    createGroup,
    placeDeck,
    shuffle,
    transfer,
    refill,
    collectSets,
    takeTrick,
    nameSuit,
    score,
    ifHolds,
    skip,
    reverse,
    setNextPlayer,
    endRound,
    checkWinAmount,
    checkWinScore,
  ],
  ...[draw, playerTransfer, playerCreateGroup, swap, trade, chooseSuit, ask, call],
  ...[
    phasePlayed,
    transferAmount,
    groupEmpty,
    groupSize,
    groupWorth,
    meld,
    run,
    runOrMeld,
    cardIs,
    followsSuit,
    called,
    playerCount,
    all,
    any,
    not,
  ],
];
