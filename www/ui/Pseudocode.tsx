export function Pseudocode({ lines }: { lines: readonly { text: string; isLit: boolean }[] }) {
  return (
    <div class="code pseudocode">
      {lines.map(({ text, isLit }) => (isLit ? <mark key={text}>{text}</mark> : <span key={text}>{text}</span>))}
    </div>
  );
}
