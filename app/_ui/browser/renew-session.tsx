"use client";

import { useEffect } from "react";
import { request } from "./api";

/** A page cannot set a cookie while it renders, so the browser asks next-auth for a fresh one. */
export function RenewSession(): null {
  useEffect(() => void request("/api/auth/session", {}), []);
  return null;
}
