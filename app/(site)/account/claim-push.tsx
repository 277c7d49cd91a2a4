"use client";

import { useEffect } from "react";
import { post } from "@/app/_ui/browser/api";
import { currentSubscription } from "@/app/_ui/browser/push";

/**
 * A new password ends the subscriptions that this session did not register. If this browser's is
 * among those `endpoints`, because an earlier session made it, this registers it again.
 */
export function ClaimPush({ endpoints }: { endpoints: string[] }): null {
  useEffect(() => {
    void currentSubscription().then((own) => {
      if (own && endpoints.includes(own.endpoint)) void post("me/push", own.toJSON());
    });
  }, [endpoints]);
  return null;
}
