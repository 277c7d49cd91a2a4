import { problemResponse } from "@/lib/http/respond";
import { problem } from "@/lib/problem";

function notFound(): Response {
  return problemResponse(problem("not-found"));
}

export {
  notFound as DELETE,
  notFound as GET,
  notFound as PATCH,
  notFound as POST,
  notFound as PUT,
};
