import { connection } from "next/server";
import type { ReactNode } from "react";
import { Chat } from "./chat";

export default async function Page(): Promise<ReactNode> {
  // The suggestion is read when the page is asked for, not when the app is built.
  await connection();
  const fallback = "Go to example.com, take a screenshot and tell me what the page is for.";
  return <Chat suggestion={process.env.SUGGESTED_TASK ?? fallback} />;
}
