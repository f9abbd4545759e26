"use client";

import { useChat } from "@ai-sdk/react";
import {
  generateId,
  isStaticToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from "ai";
import { useState, type ReactNode } from "react";
import type { Message } from "../lib/message";
import { Approval, type Answer } from "./approval";
import { Composer } from "./composer";
import { Step } from "./step";

interface Props {
  user: string;
  suggestion: string;
  signOut: () => Promise<void>;
}

export function Chat({ user, suggestion, signOut }: Props): ReactNode {
  const [id, setId] = useState(generateId);
  const { messages, sendMessage, addToolApprovalResponse, status, stop, error } = useChat<Message>({
    id,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const busy = status === "submitted" || status === "streaming";
  const send = (text: string): void => void sendMessage({ text });

  function startAgain(): void {
    void stop();
    void fetch("/api/chat", { method: "DELETE" });
    setId(generateId());
  }

  return (
    <div className="app">
      <header>
        <h1>Browser agent</h1>
        <p>Signed in as {user}</p>
        <button onClick={startAgain} disabled={messages.length === 0}>
          New chat
        </button>
        <form action={signOut}>
          <button>Sign out</button>
        </form>
      </header>

      <main>
        <div className="scroller">
          <div className="turns" role="log" aria-busy={busy}>
            {messages.length === 0 && (
              <div className="welcome">
                <h2>What should the agent do?</h2>
                <p>Give it a task on the web, and follow each step here. You could try this one:</p>
                <button onClick={() => send(suggestion)}>{suggestion}</button>
              </div>
            )}
            {messages.map((message) => {
              const last = message === messages.at(-1);
              const onAnswer = last ? addToolApprovalResponse : undefined;
              return (
                <Turn key={message.id} message={message} live={busy && last} onAnswer={onAnswer} />
              );
            })}
            {error && (
              <p className="error" role="alert">
                The agent stopped: {error.message}{" "}
                <button onClick={() => void sendMessage()}>Try again</button>
              </p>
            )}
          </div>
        </div>
        <Composer busy={busy} onSend={send} onStop={() => void stop()} />
      </main>

      <iframe src="/api/view" title="The agent's browser" allow="clipboard-read" />
    </div>
  );
}

interface TurnProps {
  message: Message;
  live: boolean;
  /** Only the last message can be answered. */
  onAnswer: Answer | undefined;
}

function Turn({ message, live, onAnswer }: TurnProps): ReactNode {
  return (
    <div className={`turn ${message.role}`}>
      {message.parts.map((part, index) => {
        if (part.type === "text") {
          return (
            <p key={index} className="text">
              {part.text}
            </p>
          );
        }
        if (!isStaticToolUIPart(part) || part.state === "output-denied") return null;
        if (part.state !== "approval-requested")
          return <Step key={index} step={part} live={live} />;
        return onAnswer && <Approval key={index} approval={part.approval} onAnswer={onAnswer} />;
      })}
    </div>
  );
}
