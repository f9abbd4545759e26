"use client";

import { useChat } from "@ai-sdk/react";
import { generateId, isStaticToolUIPart } from "ai";
import { useState, type ReactNode } from "react";
import { namesOf, picturesOf, type Message } from "../lib/message";
import { Composer } from "./composer";
import { Step } from "./step";

export function Chat({ suggestion }: { suggestion: string }): ReactNode {
  const [id, setId] = useState(generateId);
  const { messages, sendMessage, status, stop, error } = useChat<Message>({ id });
  const busy = status === "submitted" || status === "streaming";
  const steps = messages.flatMap(({ parts }) => parts.filter(isStaticToolUIPart));
  const picture = steps.flatMap(picturesOf).at(-1);
  const send = (text: string): void => void sendMessage({ text });

  function startAgain(): void {
    void stop();
    void fetch(`/api/chat?id=${id}`, { method: "DELETE" });
    setId(generateId());
  }

  return (
    <div className="app">
      <header>
        <h1>Browser agent</h1>
        <p>Each chat has a browser of its own.</p>
        <button onClick={startAgain} disabled={messages.length === 0}>
          New chat
        </button>
      </header>

      <main>
        <div className="scroller">
          <div className="turns" role="log">
            {messages.length === 0 && (
              <div className="welcome">
                <h2>What should the agent do?</h2>
                <p>Give it a task on the web, and follow each step here. You could try this one:</p>
                <button onClick={() => send(suggestion)}>{suggestion}</button>
              </div>
            )}
            {messages.map((message) => (
              <Turn key={message.id} message={message} live={busy && message === messages.at(-1)} />
            ))}
            {error && (
              <p className="error" role="alert">
                The agent stopped: {error.message} The server's log has the details.
              </p>
            )}
          </div>
        </div>
        <Composer busy={busy} onSend={send} onStop={() => void stop()} />
      </main>

      <aside>
        <h2>Latest screenshot</h2>
        {picture ? (
          <img src={picture} alt="The agent's browser, when it last took a screenshot" />
        ) : (
          <p>The agent's screenshots appear here.</p>
        )}
      </aside>
    </div>
  );
}

function Turn({ message, live }: { message: Message; live: boolean }): ReactNode {
  const names = namesOf(message.parts.filter(isStaticToolUIPart));
  return (
    <div className={`turn ${message.role}`}>
      {message.parts.map((part, index) => {
        if (isStaticToolUIPart(part))
          return <Step key={index} step={part} names={names} live={live} />;
        if (part.type !== "text") return null;
        return (
          <p key={index} className="text">
            {part.text}
          </p>
        );
      })}
    </div>
  );
}
