import type { Endpoint } from "../http/endpoint";

interface Route {
  pattern: RegExp;
  methods: string[];
}

/** Next answers HEAD wherever there is a GET, and OPTIONS everywhere. */
function routeOf(pattern: string, own: string[]): Route {
  const methods = [...own, ...(own.includes("GET") ? ["HEAD"] : []), "OPTIONS"];
  return { pattern: new RegExp(`^${pattern}(\\?|$)`), methods: methods.sort() };
}

/** The methods that a request's target answers to; null for a path that the API does not have. */
export type AllowedMethods = (target: string) => string[] | null;

export function allowedMethodsOf(endpoints: Endpoint[]): AllowedMethods {
  const routes = [
    ...[...new Set(endpoints.map(({ path }) => path))].map((path) =>
      routeOf(
        path.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/?]+"),
        endpoints.filter((one) => one.path === path).map(({ method }) => method.toUpperCase()),
      ),
    ),
    routeOf("/api/auth/[^?]+", ["GET", "POST"]),
    // Pages take a POST, which is how a form is sent before its script has loaded.
    routeOf("/(?!api/)[^?]*", ["GET", "POST"]),
  ];
  return (target) => routes.find(({ pattern }) => pattern.test(target))?.methods ?? null;
}
