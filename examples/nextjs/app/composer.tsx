import { useEffect, useState, type ReactNode } from "react";

interface Props {
  busy: boolean;
  onSend: (text: string) => void;
  onStop: () => void;
}

export function Composer({ busy, onSend, onStop }: Props): ReactNode {
  const [text, setText] = useState("");
  // What is typed before the page's script has loaded would be lost.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);

  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (busy || !text.trim()) return;
    onSend(text);
    setText("");
  }

  return (
    <form onSubmit={submit}>
      <textarea
        aria-label="Task"
        placeholder="Describe a task"
        rows={1}
        disabled={!ready}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing)
            submit(event);
        }}
      />
      {busy ? (
        <button key="stop" type="button" onClick={onStop}>
          Stop
        </button>
      ) : (
        <button key="send" className="primary" disabled={!text.trim()}>
          Send
        </button>
      )}
    </form>
  );
}
