import { useEffect, useRef, useState, type ReactNode } from "react";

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
  const picker = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState<"idle" | "sending" | "failed">("idle");

  const held = !text.trim() || upload === "sending";

  /** The file goes straight to the user's browser. The model is only told its name. */
  async function attach(file: File): Promise<void> {
    setUpload("sending");
    try {
      const address = `/api/files?name=${encodeURIComponent(file.name)}`;
      const response = await fetch(address, { method: "PUT", body: file });
      if (!response.ok) throw new Error(await response.text());
      const { name } = (await response.json()) as { name: string };
      setText((typed) => `${typed}\nAttached: ${name}\n`.trimStart());
      setUpload("idle");
    } catch (error) {
      console.error(error);
      setUpload("failed");
    }
  }

  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (busy || held) return;
    onSend(text);
    setText("");
  }

  return (
    <form className="composer" onSubmit={submit}>
      {upload === "failed" && (
        <p className="error" role="alert">
          The file could not be attached. It may be too large.
        </p>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void attach(file);
          target.value = "";
        }}
      />
      <button
        type="button"
        disabled={!ready || upload === "sending"}
        onClick={() => picker.current?.click()}
      >
        Attach
      </button>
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
        <button key="send" className="primary" disabled={held}>
          Send
        </button>
      )}
    </form>
  );
}
