import { refusalFor } from "@/lib/platform/http/refusals";
import { problemResponse } from "@/lib/platform/http/respond";

function refuse({ headers }: Request): Response {
  return problemResponse(refusalFor(headers), headers);
}

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
