import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { signedInUser, USERS } from "../lib/user";
import { Chat } from "./chat";

async function signIn(form: FormData): Promise<void> {
  "use server";
  (await cookies()).set("user", form.get("user") as string, { httpOnly: true, sameSite: "lax" });
}

async function signOut(): Promise<void> {
  "use server";
  (await cookies()).delete("user");
}

export default async function Page(): Promise<ReactNode> {
  const user = await signedInUser();
  if (user) {
    const fallback = "Go to example.com, take a screenshot and tell me what the page is for.";
    const suggestion = (process.env.SUGGESTED_TASK ?? fallback).replaceAll("{user}", user);
    return <Chat key={user} user={user} suggestion={suggestion} signOut={signOut} />;
  }
  return (
    <form className="welcome sign-in" action={signIn}>
      <h2>Who are you?</h2>
      <p>Each user has a browser, logins and files of their own. This demo asks for no password.</p>
      {USERS.map((name) => (
        <button key={name} name="user" value={name}>
          Sign in as {name}
        </button>
      ))}
    </form>
  );
}
