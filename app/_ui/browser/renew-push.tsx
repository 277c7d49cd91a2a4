"use client";

import { useEffect } from "react";
import { renewPush } from "./push";

/** Keeps this browser's notifications working after the site's push keys have changed. */
export function RenewPush({ publicKey }: { publicKey: string }): null {
  useEffect(() => void renewPush(publicKey), [publicKey]);
  return null;
}
