import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { uiOf } from "@/app/(games)/registry";
import { RefreshOnChange } from "@/app/_ui/browser/refresh-on-change";
import { PostButton } from "@/app/_ui/forms/post-button";
import { ProviderButtons } from "@/app/_ui/forms/provider-buttons";
import { ClockLabel } from "@/app/_ui/kit/clock-terms";
import { Link } from "@/app/_ui/kit/link";
import { Notice } from "@/app/_ui/kit/notice";
import { GameMessages } from "@/app/_ui/messages/sent-messages";
import { rulesPath, withNext } from "@/app/_ui/paths";
import { nameAt } from "@/app/_ui/players";
import { FairDice } from "@/app/_ui/record/fair-dice";
import { unfurling } from "@/app/_ui/server/picture";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { db } from "@/lib/platform/db/client";
import { isId } from "@/lib/platform/db/ids";
import { shareOrigin } from "@/lib/platform/http/addresses";
import { providerNames } from "@/lib/service/accounts/providers";
import { refusalToReach } from "@/lib/service/accounts/reach";
import type { ChallengeJson } from "@/lib/service/api/shapes";
import { userIdsOf } from "@/lib/service/store/players";
import {
  challengeEtag,
  challengeJson,
  findChallenge,
  type StoredChallenge,
} from "@/lib/service/store/stored-challenge";
import { JoinForm } from "./join-form";
import { SeatList } from "./seat-list";
import { ShareLink } from "./share-link";

interface Props {
  params: Promise<{ id: string }>;
}

const storedAt = cache(
  async (id: string): Promise<StoredChallenge> =>
    (isId(id) && (await findChallenge(id))) || notFound(),
);

const challengeAt = cache(async (id: string): Promise<ChallengeJson> => {
  return challengeJson(await storedAt(id), await currentPlayer(), shareOrigin(await headers()));
});

/** Whether accepting would be refused because of a block or a suspension. */
async function isOutOfReach(id: string): Promise<boolean> {
  const [player, { places }] = [await currentPlayer(), await storedAt(id)];
  const seated = userIdsOf(places.filter(({ accepted }) => accepted));
  if (!player || seated.includes(player.id)) return false;
  return (await refusalToReach(db(), player.id, seated)) !== null;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations("invitation");
  const { seats, you, url } = await challengeAt((await params).id);
  const title = you === 0 ? t("yours") : t("from", { name: nameAt(seats[0]) ?? "" });
  return { title, robots: { index: false }, ...(await unfurling(title, `${url}/picture`)) };
}

export default async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const t = await getTranslations("invitation");
  const challenge = await challengeAt((await params).id);
  const { id, status, seats, you, gameId, clock, rated } = challenge;
  const pace = await getTranslations("clock");
  if (gameId) redirect(`/games/${gameId}`);
  const signedIn = (await currentPlayer()) !== null;
  const ui = uiOf(challenge.kind) ?? notFound();
  const isLarge = seats.length > 2;
  const awaited = seats.filter(({ accepted }) => !accepted);
  const free = awaited.find(({ username }) => username === null);
  const place = (you ? seats[you] : (free ?? awaited[0])) ?? seats.at(-1)!;
  const invited = nameAt(place);
  // Of several people, the page cannot tell which one declined.
  const named = isLarge && status !== "open" ? t("someone") : invited;
  const forSomeoneElse = signedIn && you === null && invited !== null;
  const closed =
    status !== "open"
      ? status
      : forSomeoneElse
        ? "notYours"
        : (await isOutOfReach(id)) && "outOfReach";
  if (closed) {
    return (
      <Notice
        wholePage
        title={t(`${closed}.title`)}
        text={t(`${closed}.text`, { name: named ?? "" })}
      >
        <Link
          href={signedIn ? "/new" : withNext("/sign-in", `/c/${id}`)}
          className="button primary"
        >
          {t(signedIn ? "newGame" : "signIn")}
        </Link>
      </Notice>
    );
  }

  const fairDice = await getTranslations("fairDice");
  const mine = you === 0;
  const isSeated = you !== null && seats[you]!.accepted;
  return (
    <div className="mx-auto grid max-w-4xl grid-cols-1 items-start gap-4 md:grid-cols-2">
      <RefreshOnChange path={`challenges/${id}`} etag={challengeEtag(challenge)} />
      <h1 className="text-3xl sm:text-4xl md:col-span-2">
        {isLarge && isSeated
          ? t(mine && free ? "sendToAll" : "seated")
          : mine
            ? invited
              ? t("sentTo", { name: invited })
              : t(challenge.listed ? "inLobby" : "sendLink")
            : t("from", { name: nameAt(seats[0]) ?? "" })}
      </h1>
      <section className={`card grid gap-3 p-5 ${isSeated ? "order-1" : ""}`}>
        <h2 className="text-xl">
          <ui.Title settings={challenge.settings} />
        </h2>
        <ui.Terms
          settings={challenge.settings}
          names={seats.map(nameAt)}
          choices={seats.map((seat) => seat.seat)}
          you={you}
        />
        <div className="rounded-2xl bg-sunken p-3">
          <p className="font-display font-semibold">
            <ClockLabel clock={clock} rated={rated} />
          </p>
          <p className="text-sm text-muted">
            {pace(
              !clock
                ? "noneText"
                : rated
                  ? "rated.text"
                  : clock.strict
                    ? "strict.text"
                    : "friendly.text",
            )}
          </p>
        </div>
        <details>
          <summary className="link cursor-pointer">{fairDice("title")}</summary>
          <FairDice commitment={challenge.commitment} />
        </details>
        <Link href={rulesPath(challenge.kind)} className="link justify-self-start">
          {t("rules")}
        </Link>
      </section>
      <div className="card grid grid-cols-1 gap-4 p-5">
        {isLarge && <SeatList seats={seats} />}
        {isSeated ? (
          <>
            <p role="status" className="text-muted">
              {isLarge
                ? t("waitingForAll")
                : invited
                  ? t("waitingFor", { name: invited })
                  : t(challenge.listed ? "listed" : "waiting")}
            </p>
            <ShareLink url={challenge.url} />
            <PostButton path={`challenges/${id}/${mine ? "cancel" : "decline"}`}>
              {t(mine ? "cancel" : "decline")}
            </PostButton>
          </>
        ) : (
          <>
            <JoinForm
              challengeId={id}
              signedIn={signedIn}
              invited={awaited.length > 1 && !free ? "" : place.username}
            >
              {ui.SeatFields && (
                <GameMessages kind={ui.kind}>
                  <ui.SeatFields
                    settings={challenge.settings}
                    taken={seats.filter((seat) => seat.accepted).map((seat) => seat.seat)}
                    suggested={place.seat}
                  />
                </GameMessages>
              )}
            </JoinForm>
            {!signedIn && <ProviderButtons providers={providerNames()} next={`/c/${id}`} />}
            {you !== null && (
              <PostButton path={`challenges/${id}/decline`}>{t("decline")}</PostButton>
            )}
          </>
        )}
      </div>
    </div>
  );
}
