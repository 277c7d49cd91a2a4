// An OpenAI-compatible endpoint on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const answering = (content) => (response) =>
  response.end(JSON.stringify({ choices: [{ message: { content } }] }));

/** What the chat templates of Gemma 2 and Mistral 7B Instruct raise. */
function templateError(messages) {
  if (messages[0].role === "system") return "System role not supported";
  const alternate = messages.every(({ role }, at) => role === (at % 2 ? "assistant" : "user"));
  return alternate ? null : "Conversation roles must alternate user/assistant/user/assistant/...";
}

/** It keeps its `requests`, and a test may replace `respond`. `env` points a site at it. */
export async function startModel() {
  const server = createServer(async (request, response) => {
    const body = await json(request);
    model.requests.push({ url: request.url, headers: request.headers, body });
    response.setHeader("Content-Type", "application/json");
    const message = templateError(body.messages);
    if (message) response.writeHead(400).end(JSON.stringify({ error: { message } }));
    else model.respond(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const ASSISTANT_URL = `http://127.0.0.1:${server.address().port}/v1`;
  const model = {
    requests: [],
    respond: answering("Yes."),
    env: {
      ASSISTANT_URL,
      ASSISTANT_MODEL: "small",
      ASSISTANT_KEY: "a-key",
      ASSISTANT_SECONDS: "3",
    },
    stop: () => server.close().closeAllConnections(),
  };
  return model;
}
