// Renders untrusted Markdown: HTML stays text, images are never fetched, and links lead only to the web or to mail.

import { memo, type ComponentProps, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";
import "./markdown.css";

function Link({ href = "", children }: ComponentProps<"a">): ReactNode {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return children;

  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer" className="link">
      {children}
    </a>
  );
}

function UnloadedImage({ alt, src }: ComponentProps<"img">): ReactNode {
  const t = useMessages(messages);
  return <span className="text-muted">[{t("image", { description: alt || (src ?? "") })}]</span>;
}

// A reply's headings must not join the outline of the page.
function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="font-semibold">{children}</p>;
}

const components: Components = {
  a: Link,
  img: UnloadedImage,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Heading])),
};

function SafeMarkdown({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={components}>
      {text}
    </ReactMarkdown>
  );
}

export default memo(SafeMarkdown);
