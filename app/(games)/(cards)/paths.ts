import { newGamePath } from "@/app/_ui/paths";
import { KIND } from "@/lib/games/cards/rules/limits";

export const LIBRARY_PATH = "/cards";

export function cardGamePath(id: string): string {
  return `${LIBRARY_PATH}/${id}`;
}

export function builderPath(id: string): string {
  return `${LIBRARY_PATH}/build/${id}`;
}

export function setUpPath(id: string, query: Record<string, string> = {}): string {
  return newGamePath(KIND, { ...query, definition: id });
}
